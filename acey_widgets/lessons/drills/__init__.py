"""Endless practice: patterns that deal fresh exercises, and what a learner should meet next."""
