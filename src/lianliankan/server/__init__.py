"""Adapters that put `service` behind HTTP: routes, guards and worker processes. No rule of the game is here."""
