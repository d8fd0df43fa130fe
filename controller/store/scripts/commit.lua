-- Stores all that a turn did, or none of it. Redis does not roll back, so every check comes before any write.
local conversation, inbox, transcript, traces, owned, work, outbox = unpack(KEYS)
local turn = cjson.decode(ARGV[1])

if #redis.call('XPENDING', work, turn.group, turn.job, turn.job, 1, turn.worker) == 0 then return 'lease lost' end
if redis.call('HGET', conversation, 'done') ~= tostring(turn.number - 1) then return 'cursor moved' end
for index, write in ipairs(turn.writes) do
  local collection = KEYS[7 + index]
  local is_new = redis.call('HEXISTS', collection, write.key) == 0
  if write.limit ~= cjson.null and is_new and redis.call('HLEN', collection) >= write.limit then
    return 'guard failed'
  end
end

for index, write in ipairs(turn.writes) do
  redis.call('HSET', KEYS[7 + index], write.key, write.value)
  redis.call('SADD', owned, write.owned)
end
for _, post in ipairs(turn.posts) do redis.call('XADD', outbox, '*', 'job', post) end
for _, message in ipairs(turn.messages) do redis.call('XADD', transcript, message.id, 'json', message.json) end
redis.call('XADD', traces, 'MAXLEN', turn.kept_traces, turn.number .. '-0', 'json', turn.trace)
redis.call('HSET', conversation, 'done', turn.number, 'memory', turn.memory)
redis.call('HDEL', inbox, turn.number)

redis.call('XACK', work, turn.group, turn.job)
redis.call('XDEL', work, turn.job)
-- To the back of the queue, so that one busy conversation does not hold up the others.
if redis.call('EXISTS', inbox) == 1 then redis.call('XADD', work, '*', 'job', turn.conversation) end
redis.call('PUBLISH', turn.channel, turn.conversation)
return 'committed'
