"""What the person did: signals, the stores that hold them, and the ways in."""
