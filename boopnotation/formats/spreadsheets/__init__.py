"""Reading and writing spreadsheets: tables of games, score sheets, and tables of moves."""
