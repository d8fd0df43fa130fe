-- Puts the timer's event in each conversation whose time has come. One with a turn to run will set its timer anew.
local due = redis.call('ZRANGEBYSCORE', key('timers'), '-inf', now(), 'LIMIT', 0, 100)
for _, conversation in ipairs(due) do
  given.conversation = conversation
  redis.call('ZREM', key('timers'), conversation)
  if redis.call('EXISTS', own()) == 1 and redis.call('EXISTS', own('inbox')) == 0 then
    redis.call('HSET', own('inbox'), redis.call('HINCRBY', own(), 'accepted', 1), given.event)
    redis.call('XADD', key('work'), '*', 'job', conversation)
  end
end
return #due
