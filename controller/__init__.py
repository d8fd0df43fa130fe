"""Keeps conversations in Redis and runs their turns."""
