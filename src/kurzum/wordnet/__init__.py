"""WordNet 3.0's nouns: the taxonomy, the words that name its concepts, and five measures of similarity."""
