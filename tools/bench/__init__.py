"""Benchmarks and long checks, which docs/figures.md reports: `python -m tools.bench.NAME`."""
