"""The web widget, as static files."""
