"""Tertulia: one assistant in front of many answerers."""
