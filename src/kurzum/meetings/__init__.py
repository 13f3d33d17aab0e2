"""What a meeting was about, and what it decided, assigned and left open."""
