"""Why one move is worse than another: what it allowed, or what it missed."""
