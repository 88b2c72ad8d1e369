"""`lab games`: games that people played, set beside bots' games (docs/playtests.md)."""
