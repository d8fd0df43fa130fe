-- Stores all that a turn did, or none of it. Redis does not roll back, so every check comes before any write.
local conversation, inbox, transcript, traces, work, outbox, identity = unpack(KEYS)
-- Two more keys follow for each change: its collection, and the set of its answerer's collections.
local turn = cjson.decode(ARGV[1])

if #redis.call('XPENDING', work, turn.group, turn.job, turn.job, 1, turn.worker) == 0 then return 'lease lost' end
if redis.call('HGET', conversation, 'done') ~= tostring(turn.number - 1) then return 'cursor moved' end
for index, change in ipairs(turn.changes) do
  local collection = KEYS[6 + 2 * index]
  local is_new = redis.call('HEXISTS', collection, change.key) == 0
  if change.limit ~= cjson.null and is_new and redis.call('HLEN', collection) >= change.limit then
    return 'guard failed'
  end
end

for index, change in ipairs(turn.changes) do
  if change.value == cjson.null then
    redis.call('HDEL', KEYS[6 + 2 * index], change.key)
  else
    redis.call('HSET', KEYS[6 + 2 * index], change.key, change.value)
    redis.call('SADD', KEYS[7 + 2 * index], change.collection)
  end
end
if redis.call('EXISTS', identity) == 1 then
  for field, value in pairs(turn.profile) do redis.call('HSET', identity, field, value) end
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
