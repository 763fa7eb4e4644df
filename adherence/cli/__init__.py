"""The `adherence` command."""
