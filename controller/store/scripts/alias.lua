-- Gives a conversation the names by which a way in finds it, in place of those that it had.
if redis.call('EXISTS', own()) == 1 then set_aliases(given.aliases) end
