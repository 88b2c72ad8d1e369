"""Rules of thumb for each game: a bot follows them, a review cites them, the page shows them."""
