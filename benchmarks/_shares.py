"""Shares of wins, where each deal is played once from every seat."""

import math
import statistics

FIRST_SEED = 1_000_000  # nothing was tuned on the deals from here on


def interval(shares: list[float], players: int) -> tuple[float, float]:
    """Wilson's 95% interval. A deal's games go together, so it counts their effective number."""
    mean, spread = statistics.mean(shares), statistics.variance(shares)
    games = len(shares) * (mean * (1 - mean) / spread if spread else players)
    extra = 1.96**2
    centre = (mean * games + extra / 2) / (games + extra)
    half = 1.96 * math.sqrt(games * mean * (1 - mean) + extra / 4) / (games + extra)
    return centre - half, centre + half


def described(shares: list[float], players: int) -> str:
    low, high = interval(shares, players)
    games = len(shares) * players
    return f"{games:7,} games {statistics.mean(shares):6.1%} ({low:.1%} to {high:.1%})"


def read_table(table: str) -> tuple[str, int]:
    name, players = table.split(":")
    return name, int(players)
