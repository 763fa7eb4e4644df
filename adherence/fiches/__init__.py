"""The daily fiches: rendering them, reading them, and bringing them up to date."""
