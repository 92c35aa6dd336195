"""The results of the package's tools, such as diffs and standings, as plain data for views."""
