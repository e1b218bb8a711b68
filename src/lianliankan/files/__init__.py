"""Boards as text: the reader, the writer of the clean form, and share codes."""
