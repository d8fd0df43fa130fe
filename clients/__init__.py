"""What talks to the outside. It knows nothing of dialogue."""
