-- Takes one send from a chat's budget and from the bot's, or takes nothing and returns when to ask again:
-- as a negative number if only the bot's is spent.
-- A budget is the moment at which it will be full again: each send moves that on by one interval.
local chat, bot = unpack(KEYS)
local now, gap, interval, burst, bot_interval, bot_burst, skew = unpack(ARGV)
now = tonumber(now)

local full_at, held_until, noted_at = unpack(redis.call('HMGET', chat, 'full_at', 'held_until', 'noted_at'))
local bot_full_at = math.max(tonumber(redis.call('GET', bot)) or 0, now)
-- What was noted in the future, by a clock that has been set back since, is void.
if (tonumber(noted_at) or 0) > now + skew then
  full_at, held_until = 0, 0
end
if bot_full_at > now + bot_burst * bot_interval + skew then
  bot_full_at = now
end
full_at = math.max(tonumber(full_at) or 0, now)

local free_at = math.max(tonumber(held_until) or 0, full_at - (burst - 1) * interval)
if free_at > now then
  return free_at
end
local bot_free_at = bot_full_at - (bot_burst - 1) * bot_interval
if bot_free_at > now then
  return -bot_free_at
end

redis.call('HSET', chat, 'full_at', full_at + interval, 'held_until', now + gap, 'noted_at', now)
redis.call('PEXPIRE', chat, 60000)
redis.call('SET', bot, bot_full_at + bot_interval, 'PX', 60000)
return 0
