"""What visitors send to a table: its shapes, its limits, and the handlers."""
