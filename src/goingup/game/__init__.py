"""The rules in players' terms: games, views, moves, files, and the sentences that players read."""
