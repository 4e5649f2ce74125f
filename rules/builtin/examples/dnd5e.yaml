name: D&D 5e
about: A d20 plus ability and proficiency must meet the DC. With advantage, disadvantage and death saves.

dice: d20

# Ranks stand for training: 0 is none, 1 proficiency and 2 expertise.
max_ranks: 2
character: {ranks: 1}
builds:
  specialist: {ranks: 2, ability: {1: 3, 4: 4, 8: 5}, misc: 0}

bonus: ability + proficiency + misc
values:
  # A table gives the value of the last level that is reached.
  proficiency_bonus: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}
  proficiency: ranks * proficiency_bonus
  edge: 0

# Each condition moves the same value, so the two cancel.
conditions:
  advantage: {name: Advantage, add: {edge: 1}, note: "Roll twice and keep the higher, for an edge of 1."}
  disadvantage: {name: Disadvantage, add: {edge: -1}, note: "Roll twice and keep the lower, for an edge of -1. The two cancel."}

# new_roll is the ruleset's dice, so advantage still works under --dice.
roll:
  by: edge
  -1: 2{new_roll}kl1
  0: new_roll
  1: 2{new_roll}kh1

passive: yes
passive_roll: 10 + 5 * edge

ladder: {very-easy: 5, easy: 10, medium: 15, hard: 20, very-hard: 25, nearly-impossible: 30}

procedures:
  group:
    note: Everyone rolls. The group succeeds when at least half of them pass.
    settings: {need: {default: ceil(size / 2)}}

  death-saves:
    name: Death saving throws
    note: Three successes stabilize and three failures kill. A 1 is two failures, and a 20 revives at once.
    counters: {saved: 0, failed: 0}
    dc: 10
    bonus: misc # no ability and no proficiency
    then: # the first line that holds is taken
      - {when: roll >= 20, end: revived}
      - {when: roll <= 1, add: {failed: 2}}
      - {when: success, add: {saved: 1}}
      - {add: {failed: 1}}
    ends:
      stable: saved >= 3
      dead: failed >= 3
    wins: [revived, stable]
