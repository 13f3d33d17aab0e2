"""What is known of one document, each part computed once and only when asked for."""

from kurzum.analysis.document import Analysis, Bags

__all__ = ["Analysis", "Bags"]
