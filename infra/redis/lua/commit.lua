-- The only way in which a table changes. Returns 0, and does nothing, unless its head is the expected one.
-- Else it returns 1, or 2 if jobs may be due at once. An empty argument means "none".
local head, log, boards, jobs = unpack(KEYS)
local code, length, tag, new_tag, format, line, aside, wake_at, now, lifetime, channel, hint = unpack(ARGV)
local follow_ups = { unpack(ARGV, 13) }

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
  redis.call('ZREM', jobs, 'wake:' .. code)
else
  redis.call('ZADD', jobs, wake_at, 'wake:' .. code)
end

-- A private note adds no line, and nobody must be able to tell that it changed.
if line == '' then
  return 1
end

redis.call('RPUSH', log, line)
for _, key in ipairs({ head, log, boards }) do
  redis.call('PEXPIRE', key, lifetime)
end
for _, place in ipairs(redis.call('HKEYS', boards)) do
  follow_ups[#follow_ups + 1] = 'board:' .. code .. ':' .. place
end
for _, job in ipairs(follow_ups) do
  redis.call('ZADD', jobs, now, job)
end
redis.call('PUBLISH', channel, hint)
return #follow_ups > 0 and 2 or 1
