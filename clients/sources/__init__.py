"""Turns files and URLs into rows or texts."""
