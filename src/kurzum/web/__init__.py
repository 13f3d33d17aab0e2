"""The pages of `kurzum serve` and `kurzum annotate`, and the JSON API."""
