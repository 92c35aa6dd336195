"""Running an event that is stored in a folder, for the command line and the organiser's page."""
