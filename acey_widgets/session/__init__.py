"""Playing at a board, with no widget library. docs/architecture.md shows the way of a click."""
