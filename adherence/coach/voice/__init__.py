"""A check on the wording of French and English prose. It sees phrases, not tone."""
