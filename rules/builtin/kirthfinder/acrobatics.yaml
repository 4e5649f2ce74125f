skills:
  acrobatics:
    name: Acrobatics
    ability: Dex
    line: 29
    note: As a class skill, each rank takes 1 off the increase for moving fast.
    kind: surface
    take20: no
    passive: no
    values: {armor_counts: 1}
    tables:
      surfaces: [broad-path, ledge, plank, narrow-beam, tightrope]
      weightless-steps: [walk-on-water, wind-step-5-ft]
    tasks:
      broad-path:
        name: Balance on a path over 3 ft wide
        kind: [broad-balance, acrobatic-pace]
        dc: 0
        line: 38
        shared: yes
        reading: No check is needed on the two widest surfaces until modifiers bring the DC to 10.
      ledge:
        name: Balance on a ledge 1-3 ft wide
        kind: [broad-balance, acrobatic-pace]
        dc: 5
        line: 39
        shared: yes
        reading: No check is needed on the two widest surfaces until modifiers bring the DC to 10.
      plank: {name: Balance on a plank 7-11 in wide, kind: [balance, acrobatic-pace], dc: 10, line: 40, shared: yes, note: Or in dense forest.}
      narrow-beam: {name: Balance on a beam 2-6 in wide, kind: [balance, acrobatic-pace], dc: 15, line: 41, shared: yes, note: Or in medium forest.}
      tightrope: {name: Balance on a line under 2 in wide, kind: [balance, acrobatic-pace], dc: 20, line: 42, shared: yes, note: Or in sparse forest.}
      keep-footing:
        name: Keep your footing when hurt
        kind: acrobatic-pace
        dc: surface_dc
        line: 35
        shared: yes
        note: As a class skill, your ranks count twice.
        settings: {surface_dc: {default: 15, min: 0, note: The DC to balance there.}}
        modifier: class_ranks
        meanings: {failure: you fall or are knocked prone}
      difficult-terrain:
        name: Ignore difficult terrain
        kind: acrobatic-pace
        dc: 15 + 5 * ceil(feet / 5)
        line: 65
        note: As a class skill, every 3 ranks cross 5 ft with no check. Count only the feet beyond those.
        settings: {feet: {default: 5, min: 5, unit: ft}}
        tally: {feet: "max(0, 5 * ceil(feet / 5) + 5 * (margin / 5))"}
      five-foot-step: {name: Take a 5-ft step in difficult terrain, dc: 20, line: 73}
      landing-roll:
        name: Make a landing roll when tripped
        dc: 10 + trip
        line: 66
        settings: {trip: {name: Trip result, default: 15, min: 0, note: The result of the check that tripped you.}}
      tumble-through:
        name: Tumble through a foe's square
        kind: [tumble, acrobatic-pace]
        dc: 5 + cmd
        line: 67
        shared: yes
        settings: {cmd: {default: 15, min: 0}}
        meanings: {failure: you stop short and provoke an attack}
      tumble-past:
        name: Tumble past a foe
        kind: [tumble, acrobatic-pace]
        dc: cmd + 2 * (foes - 1)
        line: 68
        shared: yes
        settings: {cmd: {default: 15, min: 0}, foes: {default: 1, min: 1, note: How many foes threaten you.}}
        meanings: {failure: you move on but provoke an attack}
      slow-fall:
        name: Slow a fall
        dc: 5 + 10 * ceil(feet / 10)
        line: 69
        note: As a class skill, every 2 ranks take off 10 ft with no check. Count only the feet beyond those.
        settings: {feet: {default: 10, min: 10, unit: ft, note: How much to take off the fall.}}
      kip-up:
        name: Kip up from prone
        dc: 20
        line: 70
        note: A result that would also tumble past a foe provokes no attack.
        outcomes: {instant: 10.., success: 0..9, failure: ..-1}
        meanings: {instant: you stand as a free action, success: you stand as a swift action}
      walk-on-water:
        name: Walk on water
        kind: acrobatic-pace
        dc: 35
        line: 71
        class_only: yes
        min_ranks: 11
        reading: The table's DC 35 is used, though the text likens it to difficult terrain, which is 20.
        conflict: yes
        meanings: {failure: you sink}
        conditions:
          rough-water: {name: Rough water, dc: +5, line: 97}
      wind-step:
        name: Wind step on clouds or smoke
        kind: acrobatic-pace
        dc: 25 + 5 * ceil(feet / 5)
        line: 99
        class_only: yes
        min_ranks: 16
        reading: This is difficult terrain plus 10, as printed, though that makes it easier than walking on water.
        settings: {feet: {default: 5, min: 5, unit: ft}}
      wind-step-5-ft: {name: Wind step 5 ft on clouds, kind: acrobatic-pace, dc: 30, line: 99, class_only: yes, min_ranks: 16}
      dodge-rush:
        name: Dodge a bull rush, overrun or trample
        opposed: combat maneuver check
        line: 83
        class_only: yes
        reading: Your result stands in for your CMD, where the text says CMB.

kinds:
  acrobatic-pace:
    conditions:
      full-speed: {name: At full speed, dc: "max(0, 10 - class_ranks)", group: speed, line: 58}
      double-speed: {name: "At double speed, as in a charge", dc: "max(0, 15 - class_ranks)", group: speed, line: 59}
      running: {name: At a run, dc: "max(0, 20 - class_ranks)", group: speed, line: 60}

  balance:
    outcomes: {poised: 10.., success: 0..9, failure: ..-1}
    meanings: {poised: you cross without being flat-footed}

  broad-balance:
    outcomes: {poised: margin >= 10, success: margin >= 0 or dc < 10 and not contest, failure: otherwise}
    wins: [poised, success]
    meanings: {poised: you cross without being flat-footed}

  tumble:
    conditions:
      prone: {name: "Prone, moving 5 ft", dc: +5, group: posture, line: 79}
      crawling: {name: "Prone, crawling at half speed", dc: +15, group: posture, line: 79}
