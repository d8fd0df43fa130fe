-- The conversations that have every term, newest first. It walks the rarest term's index, and only so far at a time.
-- Returns the offset to go on from, or 0, and then {id, time, title, turns, hand-off, flags} for each.
local indexes = {}
for _, term in ipairs(given.terms) do table.insert(indexes, key('index', term)) end
table.sort(indexes, function(a, b) return redis.call('ZCARD', a) < redis.call('ZCARD', b) end)

local function has_all(conversation)
  for n = 2, #indexes do
    if not redis.call('ZSCORE', indexes[n], conversation) then return false end
  end
  return true
end

local found, offset = {0}, given.offset
while offset < given.offset + 20000 do
  local batch = redis.call('ZREVRANGE', indexes[1], offset, offset + 199)
  if #batch == 0 then return found end
  for _, conversation in ipairs(batch) do
    if has_all(conversation) then
      if #found > given.limit then found[1] = offset return found end
      local title, turns, handoff = unpack(redis.call('HMGET', key('conversation', conversation), 'title', 'done', 'handoff'))
      local flags = {}
      for flag, term in pairs(given.flags) do
        if redis.call('ZSCORE', key('index', term), conversation) then table.insert(flags, flag) end
      end
      table.insert(found, {conversation, redis.call('ZSCORE', key('active'), conversation), title, turns, handoff, flags})
    end
    offset = offset + 1
  end
end
found[1] = offset
return found
