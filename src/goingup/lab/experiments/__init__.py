"""One module for each command: the games that it needs, and what they show."""
