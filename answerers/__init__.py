"""The answerer contract, and one module for each type."""
