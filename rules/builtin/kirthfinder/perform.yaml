skills:
  perform:
    name: Perform (any)
    ability: Cha
    kind: instrument
    line: 1892
    note: What holds for every Perform skill.
    take20: no
    passive: no
    tables:
      performances: [routine-performance, enjoyable-performance, great-performance, memorable-performance, extraordinary-performance]
    tasks:
      busk:
        name: Perform for a day's money
        kind: [audience, busking]
        tiers: {routine: 10, enjoyable: 15, great: 20, memorable: 25, extraordinary: 30}
        line: 1899
      routine-performance: {name: Give a routine performance, kind: audience, dc: 10, line: 1899, shared: yes}
      enjoyable-performance: {name: Give an enjoyable performance, kind: audience, dc: 15, line: 1900, shared: yes}
      great-performance: {name: Give a great performance, kind: audience, dc: 20, line: 1901, shared: yes}
      memorable-performance: {name: Give a memorable performance, kind: audience, dc: 25, line: 1902, shared: yes}
      extraordinary-performance: {name: Give an extraordinary performance, kind: audience, dc: 30, line: 1903, shared: yes}
      win-audience:
        name: Win over an audience in a few tries
        procedure: retry
        dc: performance_dc
        settings:
          performance_dc: {default: 20, min: 10, note: "Routine is 10, enjoyable 15, great 20, memorable 25 and extraordinary 30."}
          step: 2
        line: 1962
        note: Each failure raises the DC by 2.
      gather-crowd:
        name: Gather a crowd
        dc: 1
        settings: {perform_ranks: {default: ranks, min: 0, note: The ranks that size the crowd.}}
        tally: {people: "perform_ranks / 2 * max(0, total)", rounds: 1d10}
        line: 1905
        standing: assumed
        note: Kirthfinder gives gathering a crowd no DC, so any result of 1 or more counts. It draws that many people for every 2 ranks.

kinds:
  instrument:
    conditions:
      masterwork: {name: Masterwork instrument, check: +2, tool: yes, line: 2000}

  audience:
    conditions:
      flopped: {name: Earlier failures before this audience, dc: 2 * flops, settings: {flops: {name: Earlier failures, default: 1, min: 0}}, line: 1962}

  # Its tasks give the five tiers from routine to extraordinary.
  busking:
    meanings:
      routine: 1d10 cp a day
      enjoyable: 1d10 sp a day in a prosperous city
      great: 3d10 sp a day in a prosperous city
      memorable: 1d6 gp a day in a prosperous city
      extraordinary: 3d6 gp a day in a prosperous city
    tally:
      # The larger purses stand at their averages, which gives the same mean with far fewer dice.
      copper: {by: margin, -1: 0, 0: 1d10, 5: 55, 10: 165, 15: 350, 20: 1050}
