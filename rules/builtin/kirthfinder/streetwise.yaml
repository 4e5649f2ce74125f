skills:
  streetwise:
    name: Streetwise
    ability: Cha
    line: 1188
    take20: no
    passive: no
    tables:
      local-knowledge: [local-laws, know-rumor]
      asking-around: [gather-information, gather-secrets]
      rumors: [rumor-small-town, rumor-large-town, rumor-small-city, rumor-large-city, rumor-metropolis]
      urban-tracking: [track-village, track-town, track-city, track-metropolis]
    tasks:
      place-accent: {name: Place an accent or ethnicity, dc: 10, retry: no, line: 1195, shared: yes}
      identify-humanoid:
        name: Identify a civilized humanoid
        kind: by-cr
        dc: 10 + cr
        retry: no
        tally: {facts: "if(success, 1 + margin / 5, 0)"}
        line: 1196
        shared: yes
        reading: The DC rises with CR, as this skill's table and text agree, although the general rule for creatures ignores CR.
      local-laws: {name: Know local laws and places, dc: 10, retry: no, line: 1197, shared: yes}
      know-rumor:
        name: Know a common rumor or tradition
        dc: 15
        line: 1198
        shared: yes
        reading: Knowing a rumor offhand is DC 15; asking around for it is DC 10.
        conflict: yes
      gather-information: {name: Gather common information, kind: canvassing, dc: 10, line: 1207, shared: yes}
      gather-secrets: {name: Gather secret information, kind: canvassing, dc: 20, line: 1199, shared: yes, note: The referee may set a higher DC.}
      thieves-marks:
        name: Read graffiti and thieves' marks
        dc: 20
        passive: yes
        line: 1200
        retry: no
        conditions:
          special-marks: {name: The guild uses marks of its own, dc: obscurity, settings: {obscurity: {min: 0}}, line: 1211}
      local-figure: {name: Identify a local figure, dc: 20, passive: yes, retry: no, line: 1201}
      bluffing-figure: {name: Identify a local figure who has Bluff, opposed: Bluff, ties: win, passive: yes, retry: no, line: 1213,
        reading: "The figure's result serves as the DC, so a tie identifies them."}
      pass-as-native: {name: Pass as a native, dc: 20, passive: yes, line: 1202}
      answer-as-native: {name: Pass as a native under questioning, opposed: Bluff, line: 1219}
      bluff-as-native: {name: "Answer as a native, or else bluff", procedure: questioning, opposed: Bluff, line: 1219}
      notice-tail:
        name: Spot a tail in town
        opposed: Stealth
        line: 1247
        note: An observer who does not roll wins a tie.
        passive: yes
        ties: if(rolled, lose, win)

      find-item: {name: Find an item too costly for the town, kind: market, dc: 10 + (price - gp_limit) / 1000, line: 1215}
      fence:
        name: Fence stolen goods
        kind: market
        dc: 20 + (price - gp_limit) / 1000
        outcomes: {success: 0.., failure: -4..-1, spooked: ..-5}
        meanings: {spooked: "for a week, such checks lose twice what you missed by"}
        line: 1217

      rumor-small-town: {name: Spread a rumor in a small town, kind: rumor, dc: 18, line: 1224}
      rumor-large-town: {name: Spread a rumor in a large town, kind: rumor, dc: 20, line: 1225}
      rumor-small-city: {name: Spread a rumor in a small city, kind: rumor, dc: 25, line: 1226}
      rumor-large-city: {name: Spread a rumor in a large city, kind: rumor, dc: 30, line: 1227}
      rumor-metropolis: {name: Spread a rumor in a metropolis, kind: rumor, dc: 35, line: 1228}
      see-through-rumor:
        name: See through a planted rumor
        kind: canvassing
        dc: 18
        settings: {rumor_result: {default: 25, min: 18, note: The check result of whoever spread the rumor.}}
        outcomes: {success: margin >= 0 and total > rumor_result, rumor-only: margin >= 0, failure: otherwise}
        wins: [success]
        meanings: {success: you learn the truth, rumor-only: you hear only the false rumor}
        line: 1221

      track-village: {name: Urban tracking in a village, kind: manhunt, procedure: urban-tracking, dc: 5, values: {leads: 1d3}, line: 1233}
      track-town: {name: Urban tracking in a town, kind: manhunt, procedure: urban-tracking, dc: 10, values: {leads: 1d4 + 1}, line: 1234}
      track-city: {name: Urban tracking in a city, kind: manhunt, procedure: urban-tracking, dc: 15, values: {leads: 2d4}, line: 1235}
      track-metropolis:
        {name: Urban tracking in a metropolis, kind: manhunt, procedure: urban-tracking, dc: 20, values: {leads: 2d4 + 2}, line: 1236}

kinds:
  canvassing:
    take20: not stress
    values: {canvass_minutes: 60}
    tally: {minutes: (1d4 + 1) * canvass_minutes}
    conditions:
      hurried: {name: In tens of minutes instead of hours, check: -10, add: {canvass_minutes: -50}, line: 1207}

  market:
    settings:
      price: {default: 5000, min: 0, unit: gp}
      gp_limit: {default: 2000, min: 0, unit: gp, note: The dearest item that the community normally sells.}
    conditions:
      spooked:
        name: You spooked the market this week
        check: -2 * missed_by
        settings: {missed_by: {name: Points missed by, default: 5, min: 5, note: How far that check fell short.}}
        line: 1217

  rumor:
    outcomes: {success: 0.., failure: -4..-1, backfire: ..-5}
    meanings: {success: within a week it is taken as fact, backfire: a contrary story takes hold}

  manhunt:
    trained_only: yes
    values: {check_minutes: 60}
    conditions:
      group: {name: Seeking a group, dc: -(creatures / 3), settings: {creatures: {default: 3, min: 1}}, line: 1239}
      days-missing: {name: Days that they have been missing, dc: days, settings: {days: {default: 1, min: 0, unit: days}}, line: 1240}
      lying-low: {name: They are lying low, dc: +5, line: 1241}
      common-race: {name: They are of the main local race, dc: +2, group: race, line: 1242}
      rare-race: {name: They are of neither main local race, dc: -2, group: race, line: 1243}
      half-hourly: {name: A check every half hour, check: -5, add: {check_minutes: -30}, line: 1245}

procedures:
  urban-tracking:
    name: Urban tracking
    note: The referee rolls how many successes it takes. Succeeds when they are made before the deadline.
    reading: A failed check costs its hour and no more, and loses no progress.
    line: 1230
    settings:
      deadline:
        default: 24
        min: 0
        unit: hours
        standing: assumed
        note: Kirthfinder sets no deadline for urban tracking. With a deadline of 0, the search goes on until it succeeds.
    counters: {leads_left: 1, checks_made: 0}
    steps:
      referee:
        then:
          - {set: {leads_left: leads}, next: search}
      search:
        tally: {minutes: check_minutes}
        then:
          - {when: success, add: {leads_left: -1, checks_made: deadline > 0}}
          - {add: {checks_made: deadline > 0}}
    ends:
      success: leads_left <= 0
      out-of-time: deadline > 0 and checks_made * check_minutes >= 60 * deadline

  questioning:
    name: Questioned as a native
    note: If your answers fail you may still Bluff, but the questioner gains +4.
    line: 1219
    settings:
      bluff_bonus: {default: 5, note: Your Bluff bonus.}
    steps:
      answer:
        then:
          - {when: success, end: success}
          - {next: bluff}
      bluff:
        bonus: bluff_bonus
        harder: 4
        then:
          - {when: success, end: bluffed}
          - {end: failure}
    wins: [success, bluffed]
    meanings: {bluffed: "your answers are wrong, but you get away with it"}
