"""The only place that joins reading, analysis, scoring and selection."""
