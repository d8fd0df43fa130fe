"""Correction, Redirection and Completion."""
