"""Computer players, and the value network behind the expert."""
