"""Games and exercises, put into the shapes of the protocol."""
