-- Restarts the clocks of a worker's leases. Returns the jobs that another worker has taken over.
local taken_over = {}
for _, job in ipairs(given.jobs) do
  local pending = redis.call('XPENDING', key(given.queue), GROUP, job, job, 1)[1]
  if pending and pending[2] == given.worker then
    redis.call('XCLAIM', key(given.queue), GROUP, given.worker, 0, job, 'JUSTID')
  elseif pending then
    table.insert(taken_over, job)
  end
end
return taken_over
