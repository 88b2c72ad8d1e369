"""The lab: it plays many games, and says what they show (docs/lab.md)."""
