"""The HTTP server around the service: routes, secrets, locks, and watching the folder."""
