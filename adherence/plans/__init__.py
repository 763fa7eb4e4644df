"""What a plan and the state note declare, and the schemas that define their shape."""
