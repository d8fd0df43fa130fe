"""Builds an immutable `Bot` from a folder."""
