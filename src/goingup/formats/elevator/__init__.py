"""Elevator: its definition, with its table of options, and its part of a position."""
