-- Starts a conversation. Returns nothing, the one that has its alias already, or the milliseconds to wait.
local named = given.alias and redis.call('SRANDMEMBER', key('alias', given.alias))
if named then return named end
local wait = given.address and over_rate(key('rate', 'arrivals', given.address), given.conversations_per_minute)
if wait then return wait end
redis.call('HSET', own(), 'format', given.format, 'token', given.token, 'accepted', 0, 'done', 0, 'memory', given.memory)
redis.call('ZADD', key('active'), now(), given.conversation)
if given.alias then set_aliases({given.alias}) end
if given.recipient then redis.call('HSET', own(), 'recipient', given.recipient, 'delivered', '0-0') end
if given.identity ~= cjson.null then
  redis.call('HSET', own(), 'identity', given.identity)
  redis.call('SADD', key('identity', given.identity, 'conversations'), given.conversation)
end
if given.wake_in then redis.call('ZADD', key('timers'), now() + 1000 * given.wake_in, given.conversation) end
