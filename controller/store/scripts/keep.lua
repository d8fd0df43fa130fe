-- Adds to the journal of a turn, unless that turn was committed or erased meanwhile.
if redis.call('HGET', own(), 'done') == tostring(given.turn - 1) then
  redis.call('HSETNX', own('journal'), given.call, given.step)
end
