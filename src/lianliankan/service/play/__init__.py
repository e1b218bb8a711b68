"""Games in play: keeping them, acting in them, judging their positions, and showing them."""
