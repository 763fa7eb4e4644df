"""Checking plans, the state note and the settings, and saying how to mend them."""
