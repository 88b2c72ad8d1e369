"""Telling a player of their turn by Web Push (docs/slow-games.md)."""
