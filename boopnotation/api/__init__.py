"""The library's side of each command. The command line imports nothing else."""
