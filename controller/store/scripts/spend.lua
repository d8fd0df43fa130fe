-- Counts one LLM call. Returns nothing, or the limit that refuses it.
local usage = key('usage', given.day)
local calls, tokens = unpack(redis.call('HMGET', usage, 'calls', 'tokens'))
if tonumber(calls or 0) >= (given.llm_calls_per_day or math.huge) then return 'llm_calls_per_day' end
if tonumber(tokens or 0) >= (given.llm_tokens_per_day or math.huge) then return 'llm_tokens_per_day' end
redis.call('HINCRBY', usage, 'calls', 1)
redis.call('EXPIRE', usage, 3 * 86400)
