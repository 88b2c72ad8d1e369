"""What visitors are sent, built from one seat's view."""
