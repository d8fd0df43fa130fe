-- Starts a conversation. Returns nothing, or the milliseconds to wait.
local wait = given.address and over_rate(key('rate', 'arrivals', given.address), given.conversations_per_minute)
if wait then return wait end
redis.call('HSET', own(), 'format', given.format, 'token', given.token, 'accepted', 0, 'done', 0, 'memory', given.memory)
redis.call('ZADD', key('active'), now(), given.conversation)
if given.identity ~= cjson.null then
  redis.call('HSET', own(), 'identity', given.identity)
  redis.call('SADD', key('identity', given.identity, 'conversations'), given.conversation)
end
