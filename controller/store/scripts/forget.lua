-- Erases an identity, unless a conversation of its is kept. With `idle`, only if unseen for that many milliseconds.
local conversations = key('identity', given.identity, 'conversations')
for _, conversation in ipairs(redis.call('SMEMBERS', conversations)) do
  if redis.call('EXISTS', key('conversation', conversation)) == 1 then return 0 end
end
if given.idle and now() - (redis.call('ZSCORE', key('identities'), given.identity) or 0) < given.idle then return 0 end
redis.call('DEL', key('identity', given.identity), conversations)
redis.call('ZREM', key('identities'), given.identity)
return 1
