-- Reads some keys at one moment. Returns {name, type, milliseconds to live, contents} for each that exists.
local readers = {
  string = {'GET'}, hash = {'HGETALL'}, set = {'SMEMBERS'},
  zset = {'ZRANGE', 0, -1, 'WITHSCORES'}, stream = {'XRANGE', '-', '+'},
}
local found = {}
for _, name in ipairs(given.names) do
  local kind = redis.call('TYPE', key(name)).ok
  if kind ~= 'none' then
    local contents = redis.call(readers[kind][1], key(name), unpack(readers[kind], 2))
    table.insert(found, {name, kind, redis.call('PTTL', key(name)), contents})
  end
end
return found
