"""Many documents: summarized or counted on all cores or on a cluster."""

from kurzum.bulk.results import batch

__all__ = ["batch"]
