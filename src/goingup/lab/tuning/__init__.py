"""`lab tune`: goals, the search for rules that meet them, and its outcome on fresh deals."""
