"""What Afterglow has beside its battles."""
