"""Scorers: each maps an analysis to one float per unit. `table` lists them."""
