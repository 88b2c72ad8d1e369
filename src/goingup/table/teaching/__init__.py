"""Lessons, puzzles and practice at adding."""
