"""Hints, verdicts and reviews."""
