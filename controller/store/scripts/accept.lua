-- Puts an event in a conversation's inbox and wakes a worker. Returns {outcome, turn or milliseconds to wait}.
local conversation, inbox, client_ids, rate, work = unpack(KEYS)
local id, event, client_id, per_minute = unpack(ARGV)

if redis.call('EXISTS', conversation) == 0 then return {'gone', 0} end
local earlier = client_id ~= '' and redis.call('HGET', client_ids, client_id)
if earlier then return {'repeated', tonumber(earlier)} end
if per_minute ~= '' then
  if redis.call('INCR', rate) == 1 then redis.call('PEXPIRE', rate, 60000) end
  if tonumber(redis.call('GET', rate)) > tonumber(per_minute) then return {'limited', redis.call('PTTL', rate)} end
end

local turn = redis.call('HINCRBY', conversation, 'accepted', 1)
redis.call('HSET', inbox, turn, event)
if client_id ~= '' then redis.call('HSET', client_ids, client_id, turn) end
-- A conversation has one job at a time, which is what keeps its turns in order.
if turn == tonumber(redis.call('HGET', conversation, 'done')) + 1 then
  redis.call('XADD', work, '*', 'job', id)
end
return {'accepted', turn}
