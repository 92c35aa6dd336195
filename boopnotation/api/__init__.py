"""The library functions behind each command. The command line imports only from this package."""
