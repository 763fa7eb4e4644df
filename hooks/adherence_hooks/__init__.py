"""The pre-commit hooks. They never stage, and leave at once when nothing of ours is touched."""
