"""From the records handed in to the standings."""
