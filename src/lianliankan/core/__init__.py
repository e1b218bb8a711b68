"""The rules of the game: boards, links and shifts."""
