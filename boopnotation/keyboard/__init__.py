"""Recording a game at the keyboard, or from a program."""
