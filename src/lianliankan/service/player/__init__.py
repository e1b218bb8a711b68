"""What a player has beside games: settings, records, tile faces and backups."""
