-- Ends a job's lease, and returns when the job is due again. A call for it that came meanwhile is kept.
local jobs, leases = unpack(KEYS)
local job, lease_end, now, again_at = unpack(ARGV)

if tonumber(redis.call('ZSCORE', leases, job)) == tonumber(lease_end) then
  redis.call('ZREM', leases, job)
end
local due = tonumber(redis.call('ZSCORE', jobs, job))
if due == 0 then
  redis.call('ZADD', jobs, now, job)
elseif again_at ~= '' and (not due or tonumber(again_at) < due) then
  redis.call('ZADD', jobs, again_at, job)
end
return redis.call('ZSCORE', jobs, job)
