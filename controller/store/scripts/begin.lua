-- Starts an attempt at a conversation's next turn.
-- Returns {memory, turn, event, attempt, turns in the queue, milliseconds queued, staffed, journal}, or nothing.
if not holds_lease() then return end
local done, memory = unpack(redis.call('HMGET', own(), 'done', 'memory'))
local event = done and redis.call('HGET', own('inbox'), done + 1)
if not event then return finish_job() end
-- Counted before the turn runs, so that one which kills its worker is counted too.
local attempt = redis.call('HINCRBY', own(), 'attempts', 1)
local queued, waited = redis.call('XLEN', key('work')), now() - given.job:match('%d+')
local staffed = redis.call('ZCOUNT', key('staffed'), now(), '+inf')
return {memory, done + 1, event, attempt, queued, waited, staffed, redis.call('HGETALL', own('journal'))}
