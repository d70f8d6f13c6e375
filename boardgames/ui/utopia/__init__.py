"""Utopia on the table: where its pieces lie, and which gesture means which move."""
