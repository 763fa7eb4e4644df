"""The private calendar page, the leak guard, and the adapters for site generators."""
