"""What the log tells, one sentence an event."""
