"""Where tables are kept: SQLite for a server, IndexedDB for a device, and the exported file."""
