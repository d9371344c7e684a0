-- A table's head and the lines that the caller lacks, as of one moment.
local head, log = unpack(KEYS)
local known_length, known_tag, last_known_line = tonumber(ARGV[1]), ARGV[2], ARGV[3]

local format, tag, aside = unpack(redis.call('HMGET', head, 'format', 'tag', 'aside'))
if not tag then
  return { 'gone' }
end
if tag == known_tag then
  return { 'same' }
end
-- Each line has a random part, so an equal last line means an equal past, even after a failover.
if known_length > 0 and redis.call('LINDEX', log, known_length - 1) == last_known_line then
  return { 'more', format, tag, aside, redis.call('LRANGE', log, known_length, -1) }
end
return { 'whole', format, tag, aside, redis.call('LRANGE', log, 0, -1) }
