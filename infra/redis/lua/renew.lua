-- Makes a running job's lease longer. Returns 0 if it has run out, and may be another's by now.
local job, lease_end, new_end = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local current = tonumber(redis.call('ZSCORE', KEYS[1], job))
-- A call whose answer was lost comes again.
if current ~= lease_end and current ~= new_end then
  return 0
end
redis.call('ZADD', KEYS[1], ARGV[3], job)
return 1
