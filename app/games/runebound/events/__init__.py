"""What the log can say. Heroes, cards and towns are named, so that an old line needs no lookup."""
