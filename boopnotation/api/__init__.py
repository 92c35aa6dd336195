"""One function for each thing that a command does, and what those functions share."""
