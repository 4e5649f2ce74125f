name: 2d20 System
about: Each d20 at or under the target number is a success. Spare successes are momentum, which buys more dice.

# The ability is the attribute and the ranks are the skill. The DC is the successes needed.
bonus: ability + ranks + misc
max_ranks: 5
character: {ranks: 3, ability: 9}
builds:
  untrained: {ability: 8}
  dabbler: {ranks: 1, ability: 8}
  trained: {ranks: 3, ability: 9}
  specialist: {ranks: 5, ability: 11, misc: 0}
dc: 2
ladder: {routine: 1, challenging: 2, daunting: 3, dire: 4, epic: 5}
requires: {opposed rolls are not part of this example: not contest}

settings:
  bought: {default: 0, min: 0, max: 3, note: Dice added to the first two.}
values:
  critical: 1 # a die at or under this is worth two
conditions:
  focus: {name: A focus applies, add: {critical: "max(0, ranks - 1)"}, note: A die at or under the ranks is worth two successes.}

# Counts add up, so a critical die is counted twice.
dice: (2 + bought)d20cs<=(bonus)cs<=(critical)
outcomes:
  success: roll >= dc
  failure: otherwise
tally:
  momentum: max(0, roll - dc)
  complications: count(roll = 20)

procedures:
  mission:
    name: Tasks in a row, with momentum
    note: Every task must be passed. One more die costs 1 momentum, two cost 3 and three cost 6. At most 6 are saved.
    settings:
      tasks: {default: 3, min: 1}
      start: {default: 2, min: 0, max: 6, note: Momentum at the start.}
    counters: {passed: 0, saved: start, extra: 0}
    rolls: {more: (extra)d20cs<=(bonus)cs<=(critical)}
    values: {spare: roll + more - dc}
    steps:
      buy:
        then:
          - choose:
              buy-none: {next: attempt}
              buy-one: {when: saved >= 1, add: {saved: -1, extra: 1}, next: attempt}
              buy-two: {when: saved >= 3, add: {saved: -3, extra: 2}, next: attempt}
              buy-three: {when: saved >= 6, add: {saved: -6, extra: 3}, next: attempt}
      attempt:
        dc: dc # a step with a DC of its own has its own tally too
        tally: {momentum: "max(0, spare)", complications: count(roll = 20) + count(more = 20)}
        then:
          - {when: spare < 0, end: failure}
          - {add: {passed: 1}, set: {saved: "min(6, saved + spare)", extra: 0}, next: buy}
    ends: {success: passed >= tasks}
