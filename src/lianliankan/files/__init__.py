"""Boards as text: the clean form, the reader of other forms, and share codes."""
