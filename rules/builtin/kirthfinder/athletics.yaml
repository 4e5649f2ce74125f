skills:
  athletics:
    name: Athletics
    ability: Str
    line: 103
    note: As a class skill, every 2 ranks take 1 off the increase for climbing fast or catching yourself.
    take20: no
    passive: no
    values: {armor_counts: 1}
    tables:
      walls: [steep-slope, knotted-rope, rigging, tree, vines, pitons, brick-wall, overhang, smooth-wall, smooth-ceiling]
      jumps: [jump-5-ft, jump-10-ft, jump-15-ft, jump-20-ft]
      waters: [calm-water, rough-water, stormy-water, hurricane-water, tsunami]
    tasks:
      steep-slope: {name: Climb a slope or a knotted rope by a wall, kind: [climb, wall-work], dc: 0, line: 118, shared: yes}
      knotted-rope: {name: Climb a knotted rope or a rope by a wall, kind: [climb, wall-work], dc: 5, line: 119, shared: yes}
      rigging: {name: Climb ledges or a ship's rigging, kind: [climb, wall-work], dc: 10, line: 120, shared: [ledges]}
      tree: {name: "Climb a tree, bare rope or rough rock", kind: [climb, wall-work], dc: 15, line: 121, shared: [tree, bare-rope]}
      vines: {name: Swing on vines (brachiation), kind: [climb, wall-work], dc: 15, line: 122}
      pitons: {name: Climb a wall with pitons, kind: [climb, wall-work], dc: 15, line: 137, shared: yes}
      brick-wall: {name: Climb a brick or dungeon wall, kind: [climb, wall-work], dc: 20, line: 123, shared: [brick-wall, dungeon-wall, natural-rock], note: Or natural rock.}
      overhang: {name: Climb an overhang with handholds, kind: [climb, wall-work], dc: 25, line: 124, shared: yes}
      smooth-wall: {name: Climb a perfectly smooth wall, kind: [climb, wall-work], dc: 30, line: 196, class_only: yes, min_ranks: 11}
      smooth-ceiling: {name: Climb a perfectly smooth ceiling, kind: [climb, wall-work], dc: 35, line: 196, class_only: yes, min_ranks: 11}
      whole-climb:
        name: Climb all the way up
        kind: [climb, wall-work]
        procedure: climb-and-catch
        dc: surface_dc
        line: 115
        settings: {surface_dc: {default: 15, min: 0, note: The DC of one move.}}
      hold-on:
        name: Hold on when hurt
        kind: wall-work
        dc: surface_dc
        line: 135
        shared: yes
        note: As a class skill, your ranks count twice.
        settings: {surface_dc: {default: 15, min: 0, note: The DC to climb there.}}
        modifier: class_ranks
        meanings: {failure: you fall}
      catch-on-wall:
        name: Catch yourself on a wall
        kind: wall-work
        dc: surface_dc + max(0, 20 - class_ranks / 2)
        line: 139
        shared: yes
        settings: {surface_dc: {default: 15, min: 0, note: The DC to climb there.}}
      catch-on-slope:
        name: Catch yourself on a slope
        kind: wall-work
        dc: surface_dc + max(0, 10 - class_ranks / 2)
        line: 139
        shared: yes
        settings: {surface_dc: {default: 0, min: 0, note: The DC to climb there.}}
      catch-climber:
        name: Catch a falling climber
        kind: wall-work
        dc: surface_dc + 10
        line: 141
        shared: yes
        note: You must first hit with a touch attack, and be able to bear the weight.
        settings: {surface_dc: {default: 15, min: 0, note: The DC to climb there.}}
        outcomes: {success: 0.., failure: -4..-1, fall: ..-5}
        meanings: {failure: you lose them but keep your grip, fall: you both fall}

      long-jump: {name: Long jump, kind: [jump, surface], dc: feet, line: 143, shared: yes, settings: {feet: {default: 15, min: 1, unit: ft}}}
      jump-5-ft: {name: Jump a 5-ft gap, kind: [jump, surface], dc: 5, line: 146, values: {feet: 5}}
      jump-10-ft: {name: Jump a 10-ft gap, kind: [jump, surface], dc: 10, line: 147, shared: yes, values: {feet: 10}}
      jump-15-ft: {name: Jump a 15-ft gap, kind: [jump, surface], dc: 15, line: 148, shared: yes, values: {feet: 15}}
      jump-20-ft: {name: Jump a 20-ft gap, kind: [jump, surface], dc: 20, line: 149, shared: yes, values: {feet: 20}}
      high-jump:
        name: High jump
        kind: [jump, surface]
        dc: 4 * feet
        line: 153
        shared: yes
        settings: {feet: {default: 4, min: 1, unit: ft}}
        values: {dc_per_foot: 4}
        meanings: {fall: you land prone}
      standing-long-jump:
        name: Standing long jump
        kind: [standing-jump, surface]
        dc: 2 * feet
        line: 143
        shared: yes
        settings: {feet: {default: 10, min: 1, unit: ft}}
      standing-high-jump:
        name: Standing high jump
        kind: [standing-jump, surface]
        dc: 8 * feet
        line: 143
        shared: yes
        settings: {feet: {default: 3, min: 1, unit: ft}}
        values: {dc_per_foot: 8}
        meanings: {fall: you land prone}
      grab-edge:
        name: Grab the edge after a short jump
        dc: 20
        line: 143
        note: A Reflex save, so the skill does not count.
        bonus: reflex_bonus
        values: {armor_counts: 0}
        settings: {reflex_bonus: {default: 3, note: Your Reflex save bonus.}}
        take10: no
        aid: no
      jump-chasm:
        name: Jump a chasm, or grab its edge
        kind: [jump, surface]
        procedure: jump-and-grab
        dc: feet
        line: 143
        settings: {feet: {default: 15, min: 1, unit: ft}}
      jump-down: {name: Jump down safely, kind: surface, dc: 15, line: 155, shared: yes, meanings: {success: the fall counts as 10 ft shorter}}
      jump-on-foe: {name: Jump down on a foe, procedure: diving-attack, dc: 15, line: 157}
      bounding-climb: {name: Bound 20 ft up between two walls, kind: surface, dc: 30, line: 159, note: It takes a 10-ft run-up.}
      plant-pole:
        name: Plant the pole in a vault
        dc: 15
        line: 161
        meanings: {success: the pole's length adds to the jump, failure: the jump's height is halved}
      pole-vault: {name: Pole vault over a height, procedure: vault, dc: 15, line: 161}
      sprint:
        name: Sprint at a full run
        dc: 20
        line: 163
        trained_only: yes
        meanings: {success: "five times your speed, or four if heavily equipped"}

      calm-water: {name: Swim in calm water, kind: [swim, in-water], dc: 10, line: 174, shared: yes}
      rough-water: {name: Swim in rough water, kind: [swim, in-water], dc: 15, line: 175, shared: yes}
      stormy-water: {name: Swim in stormy water, kind: [swim, in-water], dc: 20, line: 176, shared: yes}
      hurricane-water: {name: Swim in a hurricane, kind: [swim, in-water], dc: 25, line: 177}
      tsunami: {name: Swim in a tsunami, kind: [swim, in-water], dc: 30, line: 178}
      whole-swim:
        name: Swim all the way across
        kind: [swim, in-water]
        procedure: swim-across
        dc: water_dc
        line: 167
        settings: {water_dc: {default: 15, min: 10, note: The DC of one round's swimming.}}
      keep-swimming:
        name: Keep swimming when hurt
        kind: in-water
        dc: water_dc
        line: 135
        note: As a class skill, your ranks count twice.
        settings: {water_dc: {default: 15, min: 10, note: The DC to swim there.}}
        modifier: class_ranks
        meanings: {failure: you begin to sink}
      swim-an-hour: {name: Swim an hour without tiring, kind: in-water, dc: 20, line: 180, shared: yes, tally: {damage: "if(success, 0, 1d6)"}}

      sport: {name: Any other sport, line: 184, take20: not stress and not contest}
      outrageous-feat: {name: "Swim up a waterfall, or a like feat", line: 198, class_only: yes, min_ranks: 16}

kinds:
  wall-work:
    conditions:
      chimney: {name: Braced in a chimney, dc: -10, line: 127}
      corner: {name: Braced in a corner, dc: -5, line: 128}
      slippery: {name: Slippery surface, dc: +5, line: 129}
      one-hand: {name: One hand busy, dc: +5, group: hands, line: 132}
      no-hands: {name: Both hands busy, dc: +10, group: hands, line: 133}
      kit: {name: Climber's kit, check: +2, tool: yes, line: 204}
      natural-climber:
        name: Natural climb speed
        check: climb_speed / 5
        take10: yes
        group: pace
        line: 206
        settings: {climb_speed: {default: 20, min: 5, unit: ft}}

  climb:
    outcomes: {success: 0.., stall: -4..-1, fall: ..-5}
    meanings: {stall: no progress}
    # The increase for speed before any easing, which a catch leaves out.
    values: {haste: 0}
    conditions:
      half-speed: {name: At half speed, dc: "max(0, 5 - class_ranks / 2)", add: {haste: 5}, group: pace, line: 130}
      full-speed: {name: At full speed, dc: "max(0, 10 - class_ranks / 2)", add: {haste: 10}, group: pace, line: 131}
      fast-natural-climber:
        name: Natural climb speed, doubled
        check: climb_speed / 5 - 5
        take10: yes
        group: pace
        line: 206
        settings: {climb_speed: {default: 20, min: 5, unit: ft}}

  jump:
    outcomes: {success: 0.., short: -4..-1, fall: ..-5}
    meanings: {short: a DC 20 Reflex save grabs the edge}
    values: {dc_per_foot: 1, from_standing: 0}
    conditions:
      no-run-up:
        name: No 10-ft run-up
        dc_times: 2
        base_only: yes
        add: {from_standing: 1}
        group: run-up
        line: 143
        reading: The DC for the distance doubles, and modifiers for the surface are added afterwards.
      sprinting: {name: After a successful sprint, check: +4, group: run-up, line: 165}
    tally:
      feet: max(0, feet + margin / (dc_per_foot * (1 + from_standing)))

  standing-jump:
    outcomes: {success: 0.., short: -4..-1, fall: ..-5}
    meanings: {short: a DC 20 Reflex save grabs the edge}
    values: {dc_per_foot: 2}
    tally:
      feet: max(0, feet + margin / dc_per_foot)

  in-water:
    values: {armor_counts: 2}
    conditions:
      natural-swimmer:
        name: Natural swim speed
        check: swim_speed / 5
        take10: yes
        line: 208
        note: Such a creature rolls only for hazards and special actions.
        settings: {swim_speed: {default: 30, min: 5, unit: ft}}
      armor:
        name: Swimming in armor
        add: {armor: armor_penalty}
        note: Subtract twice the armor check penalty.
        line: 210
        settings: {armor_penalty: {default: 2, min: 0}}
      load: {name: Swimming with a load, check: -2 * load_penalty, line: 210, settings: {load_penalty: {default: 3, min: 0}}}

  swim:
    outcomes: {success: 0.., stall: -4..-1, sink: ..-5}
    meanings: {stall: no progress, sink: you go under}

procedures:
  climb-and-catch:
    name: Climb, with a catch after each slip
    note: A miss by 1-4 stalls. A worse one is a fall, unless you catch yourself.
    reading: A climber who catches hold loses no height.
    line: 139
    settings:
      moves: {default: 4, min: 1, note: "Each covers a quarter of your speed, or more at a faster pace."}
      incline: {choices: [wall, slope], default: wall, note: A slope is less steep than 60 degrees.}
    values:
      haste: 0
      catching: max(0, if(incline == wall, 20, 10) - class_ranks / 2)
    counters: {height: 0}
    steps:
      move:
        tally: {move_actions: 1}
        then:
          - {when: success, add: {height: 1}}
          - {when: margin >= -4}
          - {next: catch}
      catch:
        harder: catching - max(0, haste - class_ranks / 2)
        then:
          - {when: success, next: move}
          - {end: fall, tally: {moves_fallen: height}}
    ends:
      success: height >= moves

  jump-and-grab:
    name: Jump, then grab the edge
    line: 143
    settings:
      reflex_bonus: {default: 3, note: Your Reflex save bonus.}
    steps:
      jump:
        then:
          - {when: success, end: success}
          - {when: margin >= -4, next: grab}
          - {end: fall}
      grab:
        bonus: reflex_bonus
        dc: 20
        then:
          - {when: success, end: hanging}
          - {end: fall}
    wins: [success, hanging]
    meanings: {hanging: you hang from the far edge}

  diving-attack:
    name: Attack from above
    note: Both the attack and the jump must succeed. Only the extra damage is counted.
    line: 157
    settings:
      feet: {default: 10, min: 10, max: 200, unit: ft}
      attack_bonus: {default: 5, note: Your attack bonus.}
      ac: {default: 15, min: 0}
      cmd: {default: 15, min: 0}
    steps:
      strike:
        bonus: attack_bonus
        dc: ac
        then:
          - {when: success, next: land}
          - {end: prone}
      land:
        then:
          - {when: success and total > cmd, end: crushing, tally: {damage: (feet / 10)d6}}
          - {when: success, end: success}
          - {end: prone}
    wins: [crushing, success]
    meanings: {crushing: a hit with 1d6 more for each 10 ft dropped, success: an ordinary hit}

  vault:
    name: Pole vault
    note: A high jump, then a check that adds the pole's length or halves the height.
    line: 161
    settings:
      feet: {default: 12, min: 1, unit: ft, note: The height to clear.}
      pole: {default: 10, min: 1, unit: ft}
    counters: {height: 0}
    steps:
      jump:
        then:
          - {set: {height: "max(0, total / 4)"}, next: plant}
      plant:
        then:
          - {when: success and height + pole >= feet, end: success, tally: {feet: height + pole}}
          - {when: success, end: failure, tally: {feet: height + pole}}
          - {when: height / 2 >= feet, end: success, tally: {feet: height / 2}}
          - {end: failure, tally: {feet: height / 2}}

  swim-across:
    name: Swim a distance
    note: Each round's success covers half your speed. Under water, the effort uses up breath twice as fast.
    reading: A swimmer who goes under stays there until the next success, which also restores the breath.
    line: 167
    settings:
      feet: {default: 60, min: 1, unit: ft}
      speed: {default: 30, min: 5, unit: ft}
      constitution: {default: 10, min: 1, note: Your Constitution score.}
      endurance_bonus: {default: (constitution - 10) / 2, note: Your Endurance bonus.}
    values:
      breath: max(constitution, endurance_bonus) / 2
    counters: {strokes: 0, submerged: 0}
    steps:
      stroke:
        tally: {rounds: 1}
        then:
          - {when: success, add: {strokes: 1}, set: {submerged: 0}}
          - {when: margin >= -4 and submerged == 0}
          - {when: submerged < breath, add: {submerged: 1}}
          - {next: gasp}
      gasp:
        bonus: endurance_bonus
        dc: 10 + submerged - breath
        then:
          - {when: success, add: {submerged: 1}, next: stroke}
          - {end: drowning}
    ends:
      success: strokes * speed >= 2 * feet
