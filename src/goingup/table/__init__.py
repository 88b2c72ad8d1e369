"""Games at one table: who sits where, and the series that they play."""
