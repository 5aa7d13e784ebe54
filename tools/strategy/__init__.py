"""Checks the answers and figures of the strategy exercises against rollouts and exact tables."""
