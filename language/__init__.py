"""Pure work on text."""
