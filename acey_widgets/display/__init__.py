"""A game as sentences, as a static SVG, and as the JSON that the live board draws."""
