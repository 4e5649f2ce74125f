name: Savage Worlds
about: A Wild Card rolls a trait die and a wild die, both exploding, and keeps the higher. 4 succeeds.

# Ranks pick the trait die: 1 is a d4 and 5 a d12. Unskilled, at 0, is a d4 with -2.
# Give modifiers with --misc, or with --bonus for the default d6.
max_ranks: 5
character: {ranks: 2}
builds:
  dabbler: {ranks: 1, ability: 0}
  trained: {ranks: 3, ability: 0}
  specialist: {ranks: 5, ability: 0, misc: 0}

# !! adds each explosion to the die that exploded, and kh1 keeps the higher of the two.
dice:
  by: ranks
  1: "{1d4!!, 1d6!!}kh1"
  2: "{1d6!!, 1d6!!}kh1"
  3: "{1d8!!, 1d6!!}kh1"
  4: "{1d10!!, 1d6!!}kh1"
  5: "{1d12!!, 1d6!!}kh1"

# An opponent is a Wild Card with a trait die of their own, and --vs is their modifier.
settings:
  vs_ranks: {name: Opponent's ranks, default: 2, min: 0, max: 5, standing: assumed, note: "The opponent is a Wild Card with a d6, which is 2 ranks."}
vs_roll:
  by: vs_ranks
  0: "{1d4!!, 1d6!!}kh1 - 2"
  1: "{1d4!!, 1d6!!}kh1"
  2: "{1d6!!, 1d6!!}kh1"
  3: "{1d8!!, 1d6!!}kh1"
  4: "{1d10!!, 1d6!!}kh1"
  5: "{1d12!!, 1d6!!}kh1"

bonus: unskilled + misc
values:
  unskilled: if(ranks == 0, -2, 0)
  their_snake_eyes: vs_roll == if(vs_ranks == 0, -1, 1)
  # In a contest the actor must also reach 4, and then beats an opponent's snake eyes whatever the totals.
  lead: if(not contest, margin, if(total < 4, -1, if(their_snake_eyes, max(0, margin), margin)))

dc: 4

# A formula is tried before the ranges, so snake eyes fail whatever the bonus.
outcomes:
  by: lead
  raise: 4..
  success: 0..3
  failure: ..-1
  snake-eyes: roll == 1 # the higher die shows 1 only if both do
wins: [raise, success]
meanings:
  raise: one raise or more
  snake-eyes: a critical failure

# A tally is an amount that follows from the result. Its mean is reported.
tally:
  raises: if(raise, margin / 4, 0)
