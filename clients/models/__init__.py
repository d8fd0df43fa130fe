"""Fetches model files, and writes them in the form that llama.cpp reads."""
