cold-story-round = Round { $round }. In the row: { $row }.
cold-story-aim-attack = { $name } aims an Attack at { $target }.
cold-story-aim-blank = { $name } aims a Blank at { $target }.
cold-story-fight = { $name } fights.
cold-story-surrender = { $name } surrenders.
cold-story-hit = { $name } hits { $target }.
cold-story-sharers = In the sharing: { $names }.
cold-story-no-sharers = Nobody has a share.
cold-story-frozen-out = { $name } is frozen out.
cold-story-took = { $name } takes { $count } points.
cold-story-steward = { $name } is now the steward.
cold-story-best-bluff = The boldest bluff: in round { $round }, { $name } aims a Blank, and { $target } surrenders.
cold-story-best-stand =
    The boldest stand: in round { $round }, { $name } faces { $count ->
        [one] { $count } wand
       *[other] { $count } wands
    } and is not hit.
