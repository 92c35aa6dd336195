"""Games for people to look at: on a terminal, as SVG, and in a browser."""
