"""Checking by geometry that everything a learner needs is on one screen."""
