"""Games that programs play: the built-in players, other people's bots, and matches."""
