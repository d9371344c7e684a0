-- Adds one table to a day's counts, once. Returns 1 if it did.
-- Each further key holds the day on which a person or a group last played, and has an argument that says which.
-- They are counted once a day, by how many days ago that was, so that any run of days can count each once.
local counts, marker = KEYS[1], KEYS[2]
local today, longest_gap = tonumber(ARGV[1]), tonumber(ARGV[2])
local counts_lifetime, marker_lifetime, last_day_lifetime, ending = unpack(ARGV, 3, 6)

if not redis.call('SET', marker, 1, 'NX', 'PX', marker_lifetime) then
  return 0
end
redis.call('HINCRBY', counts, ending, 1)
for index = 3, #KEYS do
  local last = tonumber(redis.call('GET', KEYS[index]))
  local gap = last and today - last
  -- At midnight another process may be in tomorrow. A day further ahead is from a clock that was wrong.
  if gap ~= 0 and gap ~= -1 then
    local counted_as = gap and gap > 0 and math.min(gap, longest_gap) or 'new'
    redis.call('HINCRBY', counts, ARGV[index + 4] .. ':' .. counted_as, 1)
    redis.call('SET', KEYS[index], today, 'PX', last_day_lifetime)
  end
end
redis.call('PEXPIRE', counts, counts_lifetime)
return 1
