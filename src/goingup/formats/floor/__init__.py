"""Eleventh Floor and Elevator Buttons: their definitions, options and part of a position."""
