"""What a board can be doing. The mode in force owns what is shown, and what may be done."""
