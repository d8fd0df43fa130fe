-- Goes before every script. Its one key is the bot's prefix, whose hash tag puts all the others in the same slot.
local given = cjson.decode(ARGV[1])
local GROUP = 'workers'

local function key(...) return KEYS[1] .. table.concat({...}, ':') end

local function own(part)
  return part and key('conversation', given.conversation, part) or key('conversation', given.conversation)
end

-- Redis's clock, so that replicas need not agree on the time.
local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function holds_lease()
  return #redis.call('XPENDING', key('work'), GROUP, given.job, given.job, 1, given.worker) == 1
end

local function finish_job()
  redis.call('XACK', key('work'), GROUP, given.job)
  redis.call('XDEL', key('work'), given.job)
end

-- Counts one more in this minute. Past the limit, it returns the milliseconds to wait.
local function over_rate(counter, limit)
  local count = redis.call('INCR', counter)
  if count == 1 then redis.call('PEXPIRE', counter, 60000) end
  return count > limit and redis.call('PTTL', counter)
end

