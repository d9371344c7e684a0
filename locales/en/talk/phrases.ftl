tails-say-mine = This prize is mine.
tails-say-nothing = I have nothing this time.
tails-say-hands-off = Paws off my bonfire!
tails-say-leader = Go for the leader!
tails-say-spare-me = I have hardly a flame!
tails-say-well-played = Well played.

cold-say-no-bluff = I’m not bluffing.
cold-say-only-blank = I have no attack, honest.
cold-say-give-up = You had better surrender.
cold-say-not-afraid = You don’t scare me.
cold-say-leader = Go for the leader!
cold-say-truce = Truce?
