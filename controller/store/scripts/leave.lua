-- Ends a worker's leases, so that others take its jobs at once, and forgets the workers that hold none.
local queue = key(given.queue)
for _, pending in ipairs(redis.call('XPENDING', queue, GROUP, '-', '+', 10000, given.worker)) do
  redis.call('XCLAIM', queue, GROUP, given.worker, 0, pending[1], 'IDLE', given.lease, 'JUSTID')
end
for _, consumer in ipairs(redis.call('XINFO', 'CONSUMERS', queue, GROUP)) do
  if consumer[4] == 0 then redis.call('XGROUP', 'DELCONSUMER', queue, GROUP, consumer[2]) end
end
