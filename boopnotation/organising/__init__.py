"""Running an event in its folder, for the command line and for the organiser's desk."""
