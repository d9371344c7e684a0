-- The only way in which a tournament changes. Returns 0, and does nothing, unless it is the expected one.
local tournament, boards, jobs = unpack(KEYS)
local director_job, standings_job, tag, new_tag, value, wake_at, now, lifetime = unpack(ARGV)

local current_tag = redis.call('HGET', tournament, 'tag') or ''
if current_tag ~= tag then
  -- A call whose answer was lost comes again.
  return current_tag == new_tag and 1 or 0
end

redis.call('HSET', tournament, 'tag', new_tag, 'value', value)
redis.call('PEXPIRE', tournament, lifetime)
redis.call('PEXPIRE', boards, lifetime)
redis.call('ZADD', jobs, wake_at, director_job)
for _, place in ipairs(redis.call('HKEYS', boards)) do
  redis.call('ZADD', jobs, now, standings_job .. place)
end
for index = 9, #ARGV do
  redis.call('ZADD', jobs, now, ARGV[index])
end
return 1
