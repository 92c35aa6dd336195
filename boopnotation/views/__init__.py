"""Games, standings and reports for people to look at: on a terminal, as pictures, and as pages."""
