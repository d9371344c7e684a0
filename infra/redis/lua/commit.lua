-- The only way in which a table changes. Returns 0, and does nothing, unless its head is the expected one.
-- Else it returns 1, or 2 if jobs may be due at once. An empty argument means "none".
local head, log, boards, jobs = unpack(KEYS)
local wake_job, length, tag, new_tag, format, line, aside, wake_at, now, lifetime, channel, hint = unpack(ARGV)
local own_listeners, board_job, follow_ups = tonumber(ARGV[13]), ARGV[14], { unpack(ARGV, 15) }

local current_tag = redis.call('HGET', head, 'tag') or ''
if current_tag ~= tag or redis.call('LLEN', log) ~= tonumber(length) then
  -- A call whose answer was lost comes again, and must not take its own write for a rival's.
  if current_tag == new_tag or redis.call('LINDEX', log, length) == line then
    return 2
  end
  return 0
end

redis.call('HSET', head, 'format', format, 'tag', new_tag)
if aside ~= '' then
  redis.call('HSET', head, 'aside', aside)
end
if wake_at == '' then
  redis.call('ZREM', jobs, wake_job)
else
  redis.call('ZADD', jobs, wake_at, wake_job)
end

-- A private note adds no line, and nobody must be able to tell that it changed.
if line == '' then
  return 1
end

redis.call('RPUSH', log, line)
redis.call('PEXPIRE', head, lifetime)
redis.call('PEXPIRE', log, lifetime)
local has_boards = redis.call('PEXPIRE', boards, lifetime) == 1
for _, place in ipairs(has_boards and redis.call('HKEYS', boards) or {}) do
  follow_ups[#follow_ups + 1] = board_job .. place
end
for _, job in ipairs(follow_ups) do
  redis.call('ZADD', jobs, now, job)
end
-- A hint that only its sender would hear is not worth waking it for. A Redis that will not say gets one.
if own_listeners == 0 or redis.pcall('PUBSUB', 'NUMSUB', channel)[2] ~= own_listeners then
  redis.call('PUBLISH', channel, hint)
end
return #follow_ups > 0 and 2 or 1
