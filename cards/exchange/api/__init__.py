"""The read-only JSON API, in the shapes of the official one."""
