"""Fits the constants in the source again, for `tertulia eval fit`."""
