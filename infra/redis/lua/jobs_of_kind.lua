-- The jobs whose names begin so. Both sets are read at once, since a job moves between them.
local start, found = ARGV[1], {}
for _, key in ipairs(KEYS) do
  for _, job in ipairs(redis.call('ZRANGE', key, 0, -1)) do
    if string.sub(job, 1, #start) == start then
      found[#found + 1] = job
    end
  end
end
return found
