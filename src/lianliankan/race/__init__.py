"""A room and its race, as immutable values. Time and chance are handed in. docs/race.md has the rules in words."""
