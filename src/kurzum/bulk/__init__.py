"""Many documents: summarized or counted on all cores or on a cluster."""
