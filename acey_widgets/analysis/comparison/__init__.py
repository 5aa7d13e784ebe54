"""One game under two sets of rules."""
