"""Document frequencies: estimated for a language, or counted in a user's collection."""
