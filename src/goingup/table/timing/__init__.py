"""What a table does by itself: clocks, bots' moves and turn alerts."""
