"""Tables to rows, and back."""
