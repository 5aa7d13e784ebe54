"""Matches and tournaments between computer players."""
