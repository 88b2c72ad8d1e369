"""The browser table: HTTP, sockets, and the page in static/."""
