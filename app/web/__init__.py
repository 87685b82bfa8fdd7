"""Pages, the JSON API and live push."""
