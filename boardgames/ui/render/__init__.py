"""Describes pictures as plain values, and turns them into pixels."""
