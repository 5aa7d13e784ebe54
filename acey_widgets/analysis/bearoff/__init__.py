"""Calculated chances for endings in which checkers only bear off."""
