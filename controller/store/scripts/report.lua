-- Stores a job's progress and any result. Returns 0 if the job was erased meanwhile, or has finished.
if redis.call('HEXISTS', key(given.kind), given.id) == 0 then return 0 end
if redis.call('HEXISTS', key(given.kind, 'results'), given.id) == 1 then return 0 end
redis.call('HSET', key(given.kind), given.id, given.job)
if given.result ~= '' then redis.call('HSET', key(given.kind, 'results'), given.id, given.result) end
return 1
