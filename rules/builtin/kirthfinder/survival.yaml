skills:
  survival:
    name: Survival
    ability: Wis
    line: 1255
    passive: no
    tables:
      tracks: [very-soft-ground, soft-ground, firm-ground, hard-ground, track-over-water, track-flier]
      locating: [locate-animal, detect-animals, locate-monster]
    tasks:
      forage:
        name: Get along in the wild for a day
        dc: 10
        take20: no
        retry: no
        tally: {people_fed: "if(success, 1 + margin / 2, 0)"}
        line: 1266
        shared: yes
      find-north: {name: Know direction (find true north), dc: 10, line: 1267, shared: yes}
      avoid-hazard: {name: Avoid natural hazards or getting lost, dc: 15, take20: no, retry: no, line: 1268, shared: yes}
      spot-poisonous:
        name: Detect poison in a plant or creature
        tiers: {poisonous: 15, effects: 20}
        meanings: {poisonous: you know whether it is poisonous, effects: also roughly what the poison does}
        line: 1269
      predict-weather: {name: Predict the weather, dc: 15, tally: {days_ahead: "if(success, 1 + margin / 5, 0)"}, line: 1270, shared: yes}
      resist-weather:
        name: Resist severe weather for a day
        dc: 15
        take20: no
        retry: no
        meanings: {success: "+2 on Fortitude saves against the weather, or +4 if you stay put"}
        tally: {people_sheltered: "if(success, 1 + margin, 0)"}
        line: 1271
        shared: yes
      identify-wild-creature:
        name: Identify a creature of the wild
        kind: identify-creature
        tiers: {creature-type: 10, species: 15, habits: 20, powers: 25, individual: 30}
        line: 1277
        note: "It covers plants, vermin and fey, and beasts both natural and magical."
      locate-animal: {name: "Locate an animal, plant or vermin", dc: 20, line: 1278}
      detect-animals: {name: Detect animals and plants, dc: 25, line: 1279, note: As the spell.}
      locate-monster: {name: "Locate a dragon, giant, humanoid or beast", dc: 30, line: 1280, note: Magical beasts and monstrous humanoids too.}

      very-soft-ground: {name: Track on very soft ground, kind: tracking, dc: 5, line: 1273, shared: yes}
      soft-ground: {name: Track on soft ground, kind: tracking, dc: 10, line: 1274, shared: yes}
      firm-ground: {name: Track on firm ground, kind: tracking, dc: 15, shared: yes, line: 1275}
      hard-ground: {name: Track on hard ground, kind: tracking, dc: 20, line: 1276, shared: yes}
      track-over-water: {name: Track across or through water, kind: tracking, dc: 25, class_only: yes, min_ranks: 11, line: 1352}
      track-flier: {name: Track a flying creature, kind: tracking, dc: 30, class_only: yes, min_ranks: 16, line: 1354}
      follow-trail: {name: Follow a trail for miles, kind: [tracking, by-ground], procedure: long-trail, dc: ground_dc, line: 1295}
      read-tracks:
        name: Tell what made the tracks
        kind: [tracking, by-ground]
        dc: ground_dc
        trained_only: no
        outcomes: {details: 20.., number: 10..19, species: 5..9, success: 0..4, failure: ..-1}
        meanings:
          details: also how old the tracks are, and the state of those who left them
          number: also how many there were
          species: also the exact kind
          success: the type of creature
        line: 1332
      track-woodsman:
        name: Track someone skilled in Survival
        kind: tracking
        dc: quarry_bonus
        settings: {quarry_bonus: {default: 15, note: The quarry's Survival bonus.}}
        conditions:
          quarry-runs: {name: The quarry hustles or runs, dc: -10, line: 1344}
        line: 1344
        note: Without trying, a quarry sets a DC of 0 plus its Survival bonus.
      track-trackless:
        name: Track someone using trackless step
        kind: tracking
        opposed: Survival
        trained_only: following
        line: 1342
      trackless-step:
        name: Leave no trail (trackless step)
        opposed: Survival
        passive: yes
        passive_roll: 0
        conditions:
          trail:
            name: Modifiers to the tracker's DC
            check: trail_modifier
            settings: {trail_modifier: {note: "The sum of the tracking modifiers, such as 10 for fresh snow."}}
            line: 1342
        line: 1281
        note: The passive result is 0 plus the bonus, and 10 less at a hustle or run.

kinds:
  by-ground:
    settings:
      ground_dc: {default: 15, min: 5, note: "Very soft ground is 5, soft 10, firm 15 and hard 20."}

  tracking:
    trained_only: following and dc > 10
    values:
      following: 1
    conditions:
      find-only: {name: "Only finding the tracks, not following", add: {following: -1}, line: 1295, note: It needs no training at any DC.}
      full-speed: {name: At full speed, check: "-max(0, 10 - class_ranks)", group: speed, line: 1297, note: Each rank in a class skill takes 1 off.}
      double-speed: {name: At double speed, check: "-max(0, 20 - class_ranks)", group: speed, line: 1297, note: Each rank in a class skill takes 1 off.}
      group: {name: Tracking a group, dc: -(creatures / 3), settings: {creatures: {default: 3, min: 1}}, line: 1310}
      fine: {name: Fine quarry, dc: +8, group: size, line: 1312}
      diminutive: {name: Diminutive quarry, dc: +4, group: size, line: 1313}
      tiny: {name: Tiny quarry, dc: +2, group: size, line: 1314}
      small: {name: Small quarry, dc: +1, group: size, line: 1315}
      medium: {name: Medium quarry, dc: 0, group: size, line: 1316}
      large: {name: Large quarry, dc: -1, group: size, line: 1317}
      huge: {name: Huge quarry, dc: -2, group: size, line: 1318}
      gargantuan: {name: Gargantuan quarry, dc: -4, group: size, line: 1319}
      colossal: {name: Colossal quarry, dc: -8, group: size, line: 1320}
      old-trail:
        name: Days since the trail was made
        dc: days * if(class_ranks >= 6, 1, 2)
        settings: {days: {default: 1, min: 0, unit: days}}
        line: 1321
        note: "+2 DC for each day, halved with 6 ranks in a class skill."
      rain: {name: Hours of rain on the trail, dc: 2 * rain_hours, settings: {rain_hours: {name: Hours of rain, default: 1, min: 0, unit: hours}}, line: 1322}
      snow: {name: Fresh snow on the trail, dc: +10, line: 1323}
      dark-night: {name: Overcast or moonless night, dc: +6, group: visibility, line: 1325}
      moonlight: {name: Moonlight, dc: +3, group: visibility, line: 1326}
      fog: {name: Fog or precipitation, dc: +3, group: visibility, line: 1327}
      hidden-trail: {name: The quarry hides its trail, dc: +5, line: 1328}

procedures:
  long-trail:
    name: Follow a trail
    note: A check for each mile. After a miss you search, then try again.
    line: 1295
    settings:
      miles: {default: 5, min: 1, unit: miles}
      search_minutes: {default: 60, min: 1, unit: minutes, line: 1358, note: "The search after a miss: 60 outdoors, 10 indoors."}
      spare_minutes:
        default: 120
        min: 0
        unit: minutes
        standing: assumed
        note: Kirthfinder sets no limit on the time lost searching for a trail; the spare minutes do.
    counters: {followed: 0, searches: 0}
    then:
      - {when: success, add: {followed: 1}, tally: {miles: 1}}
      - {when: (searches + 1) * search_minutes > spare_minutes, end: out-of-time}
      - {add: {searches: 1}, tally: {minutes_lost: search_minutes}}
    ends:
      success: followed >= miles
