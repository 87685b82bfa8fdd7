"""The content pack: its shape, and the built-in one."""
