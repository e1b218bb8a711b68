"""What the release c4a0e30 stored for one player, and in answers.json what it then showed. The data never changes."""
