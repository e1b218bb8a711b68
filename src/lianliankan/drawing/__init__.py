"""Boards drawn for the terminal, as SVG, as PNG and GIF, and over a screenshot. Import the module you need."""
