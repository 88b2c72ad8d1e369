"""The hotel: eleven floors, each a short match against its staff at an ordinary table."""
