-- Takes or keeps a duty that only one replica may do, for some seconds. Returns whether this replica has it.
local leader = redis.call('GET', key('leader', given.duty))
if leader and leader ~= given.replica then return 0 end
redis.call('SET', key('leader', given.duty), given.replica, 'EX', given.seconds)
return 1
