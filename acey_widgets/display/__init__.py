"""A game as sentences, pictures, reports and charts."""
