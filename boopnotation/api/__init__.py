"""A file for each command. The command line imports nothing else."""
