"""The files of a garden: where they are, how they are read, and how they are written."""
