-- Leases a partition's due jobs, and leaves a heartbeat.
-- Returns when the last outage ended, when the next job is due, and the jobs.
local jobs, leases, pulse = unpack(KEYS)
local now, lease_end, most, longest_silence = tonumber(ARGV[1]), ARGV[2], ARGV[3], tonumber(ARGV[4])
local PARKED = 0

local beat, heard, outage_ended = unpack(redis.call('HMGET', pulse, 'beat', 'heard', 'outage_ended'))
beat = tonumber(beat)
-- Calls that a stalled link held up arrive in a row with no gap between their times, so Redis times the
-- silence too. Its clock need not agree with the servers'.
local time = redis.call('TIME')
local arrived = time[1] * 1000 + math.floor(time[2] / 1000)
if beat and heard and arrived - heard > longest_silence then
  now = math.max(now, beat + arrived - heard)
end
if not beat or now - beat > longest_silence then
  outage_ended = string.format('%d', now)
  redis.call('HSET', pulse, 'outage_ended', outage_ended)
end
-- Every write is synced to disk, so the heartbeat is not written at each call.
if not beat or now - beat >= longest_silence / 4 then
  redis.call('HSET', pulse, 'beat', string.format('%d', now), 'heard', string.format('%d', arrived))
end

for _, job in ipairs(redis.call('ZRANGEBYSCORE', leases, '-inf', ARGV[1])) do
  redis.call('ZREM', leases, job)
  redis.call('ZADD', jobs, ARGV[1], job)
end

local claimed = {}
for _, job in ipairs(redis.call('ZRANGEBYSCORE', jobs, 1, ARGV[1], 'LIMIT', 0, most)) do
  if redis.call('ZADD', leases, 'NX', lease_end, job) == 1 then
    redis.call('ZREM', jobs, job)
    claimed[#claimed + 1] = job
  else
    -- It fell due again while it is running, so it waits for that run to finish.
    redis.call('ZADD', jobs, PARKED, job)
  end
end

local next_due = redis.call('ZRANGEBYSCORE', jobs, 1, '+inf', 'WITHSCORES', 'LIMIT', 0, 1)[2]
return { outage_ended or '0', next_due or false, claimed }
