skills:
  endurance:
    name: Endurance
    ability: Con
    line: 507
    note: As a class skill, 6 ranks make you immune to fatigue and 11 to exhaustion, with no check.
    take20: no
    passive: no
    retry: no
    tables:
      fatigue: [ignore-fatigue, reduce-exhaustion, ignore-exhaustion]
      sleep-in-armor: [sleep-in-light-armor, sleep-in-medium-armor, sleep-in-heavy-armor]
    tasks:
      hold-breath:
        name: Hold your breath while swimming
        kind: stamina
        procedure: last-rounds
        dc: 10
        line: 169
        reading: The free time is that of the swimming rules, and Endurance stands in for their Constitution checks.
        values: {exertion: 0}
        settings:
          free_rounds: {default: "max(constitution, bonus) / (1 + exertion)"}
        conditions:
          fighting: {name: Taking standard or full-round actions, add: {exertion: 1}, line: 169, note: The breath lasts half as long.}
      suffocation:
        name: Hold out against drowning or suffocation
        kind: stamina
        procedure: last-rounds
        dc: 10
        line: 514
        reading: The free time is twice your Constitution score, as in the table; a swimmer's is a task of its own.
        conflict: yes
        settings: {free_rounds: {default: 2 * constitution}}
      keep-running:
        name: Keep running in combat
        kind: stamina
        procedure: last-rounds
        dc: 10
        line: 518
        reading: This is the table's rule for running; the text's rule for any exertion is a task of its own.
        conflict: yes
        settings: {free_rounds: {default: constitution}}
      exert:
        name: Exert yourself past your limit
        procedure: last-rounds
        dc: 15
        line: 522
        reading: The first check is at DC 15. A failure leaves you exhausted.
        settings: {free_rounds: {default: "max(0, 10 + bonus)"}, extra_rounds: {default: 3}}
      starvation: {name: Go without food (starvation), procedure: last-days, dc: 10, line: 515, take10: yes}
      thirst:
        name: Go without water (thirst)
        kind: stamina
        procedure: last-hours
        dc: 10
        line: 516
        take10: yes
        settings: {free_hours: {default: 24 + constitution}}
      stay-awake:
        name: Stay awake
        procedure: last-hours
        dc: 10
        line: 519
        reading: The free hours go by Endurance, not Constitution, and taking 10 holds until the DC passes 10 plus your bonus.
        conflict: yes
        take10: yes
        settings: {free_hours: {default: "max(0, 20 + bonus)"}}
        conditions:
          after-fight: {name: Checks put off by a fight, dc: +1, line: 528}
      forced-march:
        name: Make a forced march
        procedure: forced-march
        dc: 10
        line: 517
        reading: The first extra hour is DC 10, as in the table.
      breath-check: {name: Hold your breath one more round, kind: one-more, dc: 10 + previous_checks, line: 514, shared: [hold-breath]}
      running-check: {name: Run one more round, kind: one-more, dc: 10 + previous_checks, line: 518, shared: [keep-running]}
      starvation-check: {name: Go one more day without food, kind: one-more, dc: 10 + previous_checks, line: 515, shared: [starvation], take10: yes}
      thirst-check: {name: Go one more hour without water, kind: one-more, dc: 10 + previous_checks, line: 516, shared: [thirst], take10: yes}
      march-check: {name: March one more hour, kind: one-more, dc: 10 + 2 * previous_checks, line: 517, shared: [forced-march]}
      avalanche: {name: Keep breathing under an avalanche, dc: 15, line: 520}
      delay-poison:
        name: Delay a poison
        kind: by-poison
        procedure: escalating
        dc: poison_dc
        line: 533
        trained_only: yes
        settings:
          rounds: {default: 3, note: "How many of the poison's intervals, most often rounds or minutes, to hold it off."}
        tally: {intervals: "if(success, 1, 0)"}
      act-at-zero:
        name: Keep acting at 0 hit points
        procedure: escalating
        dc: 20
        line: 546
        trained_only: yes
        settings: {rounds: {default: 2, note: How many strenuous actions to take unharmed.}}
        tally: {actions: "if(success, 1, 0)"}
      ferocity:
        name: Stay up below 0 hit points (ferocity)
        dc: 20 + hp_below_zero
        line: 548
        reading: Hit points count from 0, as in the text's example, not from the negative Constitution score of the table.
        conflict: yes
        trained_only: yes
        settings: {hp_below_zero: {default: 5, min: 1, unit: hp}}
      stabilize-self:
        name: Stabilize yourself
        dc: 10 + hp_below_zero
        line: 542
        shared: yes
        note: Without a rank there is no check, only a flat 10% chance.
        trained_only: yes
        settings: {hp_below_zero: {default: 5, min: 1, unit: hp}}
      ignore-caltrop: {name: Ignore a caltrop wound, dc: 20, line: 535, trained_only: yes, take10: yes}
      ignore-fatigue: {name: Ignore fatigue, kind: shrug-off, dc: 20, line: 536, take10: yes}
      reduce-exhaustion: {name: Lessen exhaustion, kind: shrug-off, dc: 25, line: 556, reading: The text gives this DC though the table omits it.}
      ignore-exhaustion: {name: Ignore exhaustion, kind: shrug-off, dc: 30, line: 537}
      sleep-in-light-armor:
        name: Sleep in light armor
        kind: sleep-in-armor
        dc: 15
        line: 539
        reading: &take-19 The book's "Take 19" for sleeping in armor is read as take 10.
      sleep-in-medium-armor: {name: Sleep in medium armor, kind: sleep-in-armor, dc: 25, line: 540, reading: *take-19}
      sleep-in-heavy-armor: {name: Sleep in heavy armor, kind: sleep-in-armor, dc: 35, line: 541, reading: *take-19}

kinds:
  stamina:
    settings:
      constitution: {default: 10 + 2 * ability, min: 1, note: Your Constitution score.}

  one-more:
    settings:
      previous_checks: {default: 0, min: 0, note: How many checks you have made already.}

  shrug-off:
    trained_only: yes
    retry: yes
    tally: {rounds: "if(success, margin, 0)"}

  sleep-in-armor:
    trained_only: yes
    take10: yes
    meanings: {failure: you wake fatigued}

procedures:
  last-rounds:
    name: Last for rounds
    note: After the free rounds comes a check each round, the DC rising by 1. The first failure ends it.
    line: 514
    settings:
      extra_rounds: {default: 5, min: 1, unit: rounds, note: How long to last beyond the free rounds.}
      free_rounds: {default: 0, min: 0, unit: rounds, note: How long you last before the first check.}
    counters: {passed: 0}
    harder: passed
    tally: {rounds: "if(passed == 0, free_rounds, 0) + if(success, 1, 0)"}
    then:
      - {when: success, add: {passed: 1}}
      - {end: failure}
    ends:
      success: passed >= extra_rounds

  last-hours:
    name: Last for hours
    note: After the free hours comes a check each hour, the DC rising by 1. The first failure ends it.
    line: 516
    settings:
      extra_hours: {default: 5, min: 1, unit: hours, note: How long to last beyond the free hours.}
      free_hours: {default: 0, min: 0, unit: hours, note: How long you last before the first check.}
    counters: {passed: 0}
    harder: passed
    tally: {hours: "if(passed == 0, free_hours, 0) + if(success, 1, 0)"}
    then:
      - {when: success, add: {passed: 1}}
      - {end: failure}
    ends:
      success: passed >= extra_hours

  last-days:
    name: Last for days
    note: After three free days comes a check each day, the DC rising by 1. The first failure ends it.
    line: 515
    settings:
      extra_days: {default: 4, min: 1, unit: days, note: How long to last beyond the first three days.}
    counters: {passed: 0}
    harder: passed
    tally: {days: "if(passed == 0, 3, 0) + if(success, 1, 0)"}
    then:
      - {when: success, add: {passed: 1}}
      - {end: failure}
    ends:
      success: passed >= extra_days

  forced-march:
    name: Forced march
    note: After eight hours comes a check each hour, the DC rising by 2. Each failure does 1d6 nonlethal damage, and the march goes on.
    line: 526
    settings:
      extra_hours: {default: 4, min: 1, max: 100, unit: hours, note: How long to march beyond the first eight hours.}
    counters: {marched: 0, hurt: 0}
    harder: 2 * marched
    tally: {hours: "if(marched == 0, 9, 1)"}
    then:
      - {when: success, add: {marched: 1}}
      - {add: {marched: 1}, set: {hurt: 1}, tally: {damage: 1d6}}
    ends:
      success: marched >= extra_hours and hurt == 0
      fatigued: marched >= extra_hours
    meanings: {success: you arrive unhurt, fatigued: you arrive hurt and fatigued}
