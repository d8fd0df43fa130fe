-- Sets or clears one of a conversation's ratings. One that is changed is taken out of the hour that counted it.
if redis.call('EXISTS', own()) == 0 then return end
local rating, hour = (redis.call('HGET', own('ratings'), given.subject) or ''):match('(%S+) (%d+)')
if rating then redis.call('HINCRBY', key('stats', hour), 'rated:' .. rating, -1) end
if given.rating == cjson.null then return redis.call('HDEL', own('ratings'), given.subject) end
redis.call('HSET', own('ratings'), given.subject, given.rating .. ' ' .. this_hour())
note(given.notes)
