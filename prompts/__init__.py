"""The prompt templates, the phrases of each language, and their sandbox."""
