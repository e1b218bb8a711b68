"""A game around a board: history, clock, score, lives and levels. Internal; it knows no HTTP and no SQL.

Every value here is immutable, so a caller can work out the next state, store it, and only then adopt it.
"""
