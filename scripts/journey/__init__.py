"""Makes the levels of the Journey. docs/journey-levels.md has the method."""
