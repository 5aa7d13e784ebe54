"""Messages, their translations, and text files. Nothing here knows the rules."""
