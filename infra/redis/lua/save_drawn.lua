-- Notes what a board shows, unless the board was removed while it was being drawn. Both expire together.
-- As a job's last write, it does nothing once the job's lease has ended.
local boards, drawn, leases = unpack(KEYS)
local place, value, job, lease_end = unpack(ARGV)
if leases and tonumber(redis.call('ZSCORE', leases, job)) ~= tonumber(lease_end) then
  return
end
if redis.call('HEXISTS', boards, place) == 1 then
  redis.call('HSET', drawn, place, value)
  local time_left = redis.call('PTTL', boards)
  if time_left > 0 then
    redis.call('PEXPIRE', drawn, time_left)
  end
end
