"""A live class: its model, which knows nothing of the web, and the pages that carry it."""
