"""Starlette around the service: routes, secrets, turns, and watching the folder."""
