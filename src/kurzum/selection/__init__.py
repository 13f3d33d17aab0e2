"""From scores to picks: budgets, rounding, ties and redundancy."""
