"""Refitting the shipped weights from the train splits."""
