name: Blades in the Dark
about: Roll a pool of d6 and read the highest. Two sixes are a critical.

# Ranks are the dice in the pool, at any level. Nothing is added to the roll.
bonus: 0
max_ranks: 10
character: {ranks: 2}
builds:
  dabbler: {ranks: 1, ability: 0}
  trained: {ranks: 2, ability: 0}
  specialist: {ranks: 4, ability: 0, misc: 0}

values:
  extra_dice: 0
  pool: ranks + extra_dice
conditions:
  push: {name: Push yourself or take a devil's bargain, add: {extra_dice: 1}, note: One more die.}
  assist: {name: A teammate assists, add: {extra_dice: 1}, note: One more die.}

# With no dice, roll two and keep the lower. One die is kept, so there can be no critical.
dice:
  by: pool
  0: 2d6kl1
  1: (pool)d6

# Formulas are tried in order, and every mention of roll reads the same dice.
outcomes:
  critical: count(roll = 6) >= 2
  full-success: highest(roll) == 6
  partial-success: highest(roll) >= 4
  bad-outcome: otherwise
wins: [critical, full-success, partial-success]
meanings:
  critical: you do it, and gain more
  full-success: you do it
  partial-success: you do it, with a consequence
  bad-outcome: things go badly
