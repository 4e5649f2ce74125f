name: Powered by the Apocalypse
about: Roll 2d6 and add a stat. There is no DC; the total falls in one of three bands.

dice: 2d6

# A character is a stat, given with --ability or --bonus. There are no ranks.
bonus: ability + misc
max_ranks: 0
builds:
  untrained: {ability: -1}
  dabbler: {ranks: 0, ability: 0}
  trained: {ability: 1}
  specialist: {ability: 2, misc: 0}

# "by: total" makes the ranges read the dice plus the bonus, instead of the margin.
outcomes:
  by: total
  full-success: 10..
  partial-success: 7..9
  miss: ..6
wins: [full-success, partial-success]
meanings:
  full-success: you do it
  partial-success: you do it, at a cost
  miss: the referee makes a move
