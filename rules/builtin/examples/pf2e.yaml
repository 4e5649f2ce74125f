name: Pathfinder 2e
about: A d20 check with four degrees of success, which a natural 20 or 1 moves by one.

dice: d20

# Ranks stand for proficiency: 0 is untrained, 1 trained, 2 expert, 3 master and 4 legendary.
# The table gives the best that most classes can have at each level.
max_ranks: {1: 1, 3: 2, 7: 3, 15: 4}
builds:
  dabbler: {ranks: 1}
  specialist: {ability: {1: 4, 10: 5, 20: 6}, misc: {1: 0, 3: 1, 9: 2, 17: 3}}

bonus: ability + proficiency + misc
values:
  proficiency: if(ranks > 0, level + 2 * ranks, 0)

# Outcomes go from best to worst. Each is a range of the margin: the total less the DC.
outcomes:
  critical-success: 10..
  success: 0..9
  failure: -9..-1
  critical-failure: ..-10
natural: {20: better, 1: worse}

# An opponent does not roll: its DC is 10 + its bonus.
vs_roll: 10
ties: win

ladder: {untrained: 10, trained: 15, expert: 20, master: 30, legendary: 40}
