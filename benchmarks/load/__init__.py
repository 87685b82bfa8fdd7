"""What `scripts/bench` runs. docs/speed.md gives the method."""
