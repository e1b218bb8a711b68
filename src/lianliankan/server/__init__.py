"""The web server. Worker processes import this package too, so nothing is imported here."""
