"""The garden, served to a coaching agent. Only `server` needs the `mcp` extra."""
