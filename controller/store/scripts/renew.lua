-- Restarts the clock of a job's lease, unless another worker has taken the job over.
local group, worker, job = unpack(ARGV)
if #redis.call('XPENDING', KEYS[1], group, job, job, 1, worker) == 0 then return 0 end
redis.call('XCLAIM', KEYS[1], group, worker, 0, job, 'JUSTID')
return 1
