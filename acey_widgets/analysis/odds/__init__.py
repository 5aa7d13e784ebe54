"""Exact chances, and counts of dice."""
