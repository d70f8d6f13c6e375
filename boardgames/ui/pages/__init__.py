"""The pages that open over the table or the shelf, and the lessons and lists shown with a table."""
