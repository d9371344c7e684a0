-- Leases a partition's due jobs, and leaves a heartbeat.
-- Returns when the last outage ended, when the next job is due, the jobs, how many wait in lanes, and
-- the latest outages as " began-ended". Last comes the heartbeat if it was silent, else 0.
-- Each lane adds its queue to the keys, and its room and its kinds of job to the arguments.
local jobs, leases, pulse = unpack(KEYS)
local now, lease_end, most, longest_silence = tonumber(ARGV[1]), ARGV[2], ARGV[3], tonumber(ARGV[4])
local PARKED = 0
-- In characters, which is room for ten.
local OUTAGES_LENGTH = 280

local beat, heard, outage_ended, outages =
  unpack(redis.call('HMGET', pulse, 'beat', 'heard', 'outage_ended', 'outages'))
outages = outages or ''
beat = tonumber(beat)
-- Calls that a stalled link held up arrive in a row with no gap between their times, so Redis times the
-- silence too. Its clock need not agree with the servers'.
local time = redis.call('TIME')
local arrived = time[1] * 1000 + math.floor(time[2] / 1000)
local was_silent = beat and heard and math.abs(arrived - heard) > longest_silence
if was_silent then
  now = math.max(now, beat + arrived - heard)
end
if not beat or now - beat > longest_silence then
  outage_ended = string.format('%d', now)
  if beat then
    outages = string.match(string.sub(outages .. string.format(' %d-%d', beat, now), -OUTAGES_LENGTH), ' .*')
  end
  redis.call('HSET', pulse, 'outage_ended', outage_ended, 'outages', outages)
end
-- Every write is synced to disk, so the heartbeat is not written at each call.
if not heard or now - beat >= longest_silence / 4 then
  beat = now
  redis.call('HSET', pulse, 'beat', string.format('%d', now), 'heard', string.format('%d', arrived))
end

for _, job in ipairs(redis.call('ZRANGEBYSCORE', leases, '-inf', ARGV[1])) do
  redis.call('ZREM', leases, job)
  redis.call('ZADD', jobs, ARGV[1], job)
end

local claimed = {}
local function claim(job)
  if redis.call('ZADD', leases, 'NX', lease_end, job) == 0 then
    -- It fell due again while it is running, so it waits for that run to finish.
    redis.call('ZADD', jobs, PARKED, job)
    return 0
  end
  claimed[#claimed + 1] = job
  return 1
end

local lanes, lane_of = {}, {}
for index = 4, #KEYS do
  local lane = { queue = KEYS[index], room = tonumber(ARGV[2 * index - 3]) }
  for kind in string.gmatch(ARGV[2 * index - 2], '%S+') do
    lane_of[kind] = lane
  end
  if lane.room > 0 then
    for _, job in ipairs(redis.call('ZRANGE', lane.queue, 0, lane.room - 1)) do
      redis.call('ZREM', lane.queue, job)
      lane.room = lane.room - claim(job)
    end
  end
  lanes[#lanes + 1] = lane
end

-- Every job is scheduled in one set. What its lane has no room for steps aside, and so is in no clock's way.
local due = redis.call('ZRANGEBYSCORE', jobs, 1, ARGV[1], 'WITHSCORES', 'LIMIT', 0, most)
for index = 1, #due, 2 do
  local job = due[index]
  local lane = lane_of[string.match(job, '^[^:]*')]
  redis.call('ZREM', jobs, job)
  if not lane then
    claim(job)
  elseif lane.room > 0 then
    lane.room = lane.room - claim(job)
  else
    redis.call('ZADD', lane.queue, 'NX', due[index + 1], job)
  end
end

local waiting = 0
for _, lane in ipairs(lanes) do
  waiting = waiting + redis.call('ZCARD', lane.queue)
end
local next_due = redis.call('ZRANGEBYSCORE', jobs, 1, '+inf', 'WITHSCORES', 'LIMIT', 0, 1)[2]
return { outage_ended or '0', next_due or false, claimed, waiting, outages, was_silent and beat or 0 }
