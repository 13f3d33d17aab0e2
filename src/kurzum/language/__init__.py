"""Sentences, tokens, terms and word classes."""
