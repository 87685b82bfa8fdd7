"""The band builder."""
