"""Local speech recognition. It needs the extra `speech`."""
