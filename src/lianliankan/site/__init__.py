"""The game as static files: `build` writes them, and `hosted` is the adapter that runs `service` in a Web Worker."""
