"""The answers to the web pages' requests, as typed replies, with no HTTP and no threads."""
