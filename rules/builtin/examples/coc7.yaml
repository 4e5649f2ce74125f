name: Call of Cthulhu 7e
about: A d100 must not exceed the skill. Half of it is a hard success, and a fifth an extreme one.

dice: d100
roll_under: yes
dc: 0
requires: {opposed rolls are not part of this example: not contest}

# The skill's percentage is the bonus: give it with --bonus or --ranks.
bonus: ranks + misc
max_ranks: 99
character: {ranks: 50}
builds:
  untrained: {ranks: 5}
  dabbler: {ranks: 25, ability: 0}
  trained: {ranks: 50, ability: 0}
  specialist: {ranks: 75, ability: 0, misc: 0}

values:
  chance: bonus - dc
  edge: 0

# Formulas are tried in order. Division rounds down. A 1 always succeeds, and 100 always fails.
outcomes:
  extreme: roll <= min(99, max(1, chance / 5))
  hard: roll <= min(99, chance / 2)
  success: roll <= min(99, chance)
  failure: roll < if(chance < 50, 96, 100)
  fumble: otherwise
wins: [extreme, hard, success]

# Bonus and penalty dice cancel one for one. Write --with bonus-die=2 for two.
conditions:
  bonus-die:
    name: Bonus dice
    add: {edge: bonus_dice}
    note: Roll one more tens die for each, and keep the lowest.
    settings: {bonus_dice: {default: 1, min: 0, max: 2}}
  penalty-die:
    name: Penalty dice
    add: {edge: -penalty_dice}
    note: Roll one more tens die for each, and keep the highest.
    settings: {penalty_dice: {default: 1, min: 0, max: 2}}

# Each is a further tens die; the units die is rolled once. Counting the units
# from 1 to 10 gives the same odds as reading 00 and 0 as 100.
roll:
  by: edge
  -2: 10 * (3d10kh1 - 1) + d10
  -1: 10 * (2d10kh1 - 1) + d10
  0: new_roll
  1: 10 * (2d10kl1 - 1) + d10
  2: 10 * (3d10kl1 - 1) + d10
