"""Self-play training of the expert: `python -m tools.training --help`."""
