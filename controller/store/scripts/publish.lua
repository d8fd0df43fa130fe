-- Stores a prompt's next version, unless another editor was quicker.
if (redis.call('HGET', key('editions'), given.name) or 0) + 1 ~= given.version then return 0 end
redis.call('HSET', key('prompts', given.name), given.version, given.json)
redis.call('HSET', key('editions'), given.name, given.version)
return 1
