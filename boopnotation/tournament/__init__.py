"""Tournament logic, which turns game records into matches, pairings, standings and ratings."""
