"""A server's database. A device loads nothing from this package."""
