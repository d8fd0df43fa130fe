"""What the types share that stand for someone else's bot, service or code."""
