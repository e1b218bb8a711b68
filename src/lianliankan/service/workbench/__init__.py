"""The operations that store nothing, for the Solve and How-linking pages."""
