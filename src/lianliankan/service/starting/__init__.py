"""New games: the choices, the deals, and which game a request leads to."""
