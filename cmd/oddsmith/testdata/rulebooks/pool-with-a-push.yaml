rolls: {first: (bonus)d6}
values:
  sixes: count(first = 6)
outcomes: {success: sixes > 0, failure: otherwise}
procedures:
  push:
    counters: {left: 0}
    steps:
      first:
        then:
          - {when: success, end: success}
          - {set: {left: bonus - count(first = 1)}, next: again, tally: {harm: count(first = 1)}}
      again:
        then:
          - {when: "passes", end: success}
          - {end: failure}
    values:
      passes: {by: left, 0: 0, 1: 1d6cs=6, 2: 2d6cs=6, 3: 3d6cs=6}
