-- Copies the best rows of a season that has ended into the list of champions, unless that has been done since its last game.
local uncrowned, champions, told, values, ranks, struck = unpack(KEYS)
local season, lifetime = unpack(ARGV)

if redis.call('SISMEMBER', uncrowned, season) == 0 then
  return
end
redis.call('HSETNX', told, season, 0)
for _, title in ipairs(redis.call('HKEYS', champions)) do
  if title:sub(1, #season + 1) == season .. ':' then
    redis.call('HDEL', champions, title)
  end
end
local ranked = redis.call('ZREVRANGEBYSCORE', ranks, '+inf', '(0', 'WITHSCORES')
local best
for at = 1, #ranked, 2 do
  local person, score = ranked[at], ranked[at + 1]
  if best and score ~= best then
    break
  end
  local row = redis.call('HEXISTS', struck, person) == 0 and redis.call('HGET', values, person)
  if row then
    best = score
    redis.call('HSET', champions, season .. ':' .. person, row)
  end
end
redis.call('SREM', uncrowned, season)
redis.call('PEXPIRE', champions, lifetime)
redis.call('PEXPIRE', told, lifetime)
