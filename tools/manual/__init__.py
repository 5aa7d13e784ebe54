"""The manual as a web site, and its pictures."""
