"""Who is at a table, and whose hand each connection may see."""
