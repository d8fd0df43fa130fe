"""The bundled bot, as data only."""
