"""The shapes of an Arkham pack, and the built-in one as YAML."""
