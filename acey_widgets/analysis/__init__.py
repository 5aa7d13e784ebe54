"""Odds, evaluation, players, the coach and simulation."""
