"""One module for each verb, which defines `command`. It is imported only when it runs."""
