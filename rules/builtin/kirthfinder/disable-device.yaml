skills:
  disable-device:
    name: Disable Device
    ability: Int
    line: 431
    note: Missing tools add 10 to the DC of a lock, and take 4 off the check for anything else.
    take10: yes
    passive: no
    tables:
      searches: [search-for-item, concealed-door, hidden-compartment, secret-door]
      traps: [disarm-trap, door-alarm, complex-trap, store-cameras, motion-detector, vault-alarm, top-security-system]
      locks: [simple-lock, average-lock, good-lock, amazing-lock, top-security-lock]
      sabotage: [simple-device, jam-lock, sabotage-item, sabotage-clockwork]
    tasks:
      search-for-item: {name: Search for an item, kind: device-search, dc: 10, line: 441, shared: yes, note: The DC may be higher.}
      concealed-door: {name: Find a concealed door, kind: device-search, dc: 15, line: 438, shared: yes, note: The DC may be higher.}
      hidden-compartment: {name: Find a hidden compartment, kind: device-search, dc: 15, line: 439, note: The DC may be higher.}
      secret-door: {name: Find and work a secret door, kind: device-search, dc: 20, line: 440, shared: yes, note: The DC may be higher.}
      find-trap:
        name: Find a mechanical trap
        kind: device-search
        dc: trap_dc
        line: 447
        shared: yes
        note: Passive only for a rogue with Trapfinding.
        settings:
          trap_dc: {default: 20, min: 0, standing: inherited, note: "The rulebook says that it varies. A simple trap is DC 20 in Pathfinder 1e."}
        values: {trapfinder: 0}
        passive: trapfinder > 0
        conditions:
          trapfinding: {name: A rogue with Trapfinding, add: {trapfinder: 1}, line: 487, note: Gets a passive check.}

      disarm-trap:
        name: Disarm or reset a trap
        kind: [disarm, tampering, device-tools]
        dc: 20
        line: 448
        shared: yes
        reading: &miss-by-5 A mishap takes a miss by 6 and a retry a miss by 4 or less, so a miss by exactly 5 brings neither.
        conflict: yes
        take20: no
        tally: {rounds: 2d4}
      complex-trap:
        name: Disarm a complex trap
        kind: [disarm, tampering, device-tools]
        dc: 25
        line: 449
        shared: yes
        reading: *miss-by-5
        take20: no
        tally: {rounds: 2d4}
      disarm-until-done:
        name: Work on a trap until it is settled
        kind: [disarm, tampering, device-tools]
        procedure: until-done
        dc: trap_dc
        line: 459
        reading: *miss-by-5
        take20: no
        settings: {trap_dc: {default: 20, min: 0}}
        tally: {rounds: 2d4}
      door-alarm:
        name: Get past a cheap door alarm
        kind: [disarm, tampering, device-tools, security]
        dc: 20
        line: 448
        reading: *miss-by-5
        tally: {rounds: 2d4}
      store-cameras:
        name: Beat a store's cameras
        kind: [disarm, tampering, device-tools, security]
        dc: 25
        line: 449
        reading: *miss-by-5
        tally: {rounds: 2d4}
      motion-detector:
        name: Disarm a museum's motion detector
        kind: [disarm, tampering, device-tools, security]
        dc: 30
        line: 450
        reading: *miss-by-5
        tally: {rounds: 2d4}
      vault-alarm:
        name: Disarm a bank vault's alarm
        kind: [disarm, tampering, device-tools, security]
        dc: 35
        line: 451
        reading: *miss-by-5
        tally: {minutes: 2d4}
      top-security-system:
        name: Disarm a top security system
        kind: [disarm, tampering, device-tools, security]
        dc: 40
        line: 452
        reading: *miss-by-5
        tally: {minutes: 10 * 2d4}
      delay-trap:
        name: Delay a trap that you set off
        kind: device-tools
        dc: trap_dc + 10
        line: 446
        take20: no
        settings: {trap_dc: {default: 20, min: 0}}
      set-trap:
        name: Set a trap
        kind: [crafting, tampering, device-tools]
        dc: trap_dc
        line: 453
        note: A trap is built under the Craft rules.
        settings: {trap_dc: {default: 20, min: 0}}

      simple-lock: {name: Open a simple lock, kind: [lock, tampering], dc: 20, line: 466, shared: yes}
      average-lock: {name: Open an average lock, kind: [lock, tampering], dc: 25, line: 467, shared: yes}
      good-lock: {name: Open a good lock, kind: [lock, tampering], dc: 30, line: 468, shared: yes}
      amazing-lock: {name: Open an amazing lock, kind: [lock, tampering], dc: 40, line: 469, shared: yes}
      top-security-lock: {name: Open a top security lock, kind: [lock, tampering], dc: 50, line: 470}

      simple-device:
        name: Disable a simple device
        kind: [sabotage, tampering, device-tools]
        dc: 10
        line: 457
        shared: yes
        reading: *miss-by-5
        tally: {rounds: 1}
      jam-lock:
        name: Jam a lock
        kind: [sabotage, tampering, device-tools]
        dc: 10
        line: 475
        reading: *miss-by-5
        tally: {rounds: 1}
      sabotage-item:
        name: Sabotage a saddle or wagon wheel
        kind: [sabotage, tampering, device-tools]
        dc: 15
        line: 477
        shared: yes
        reading: *miss-by-5
        tally: {rounds: 1d4}
      sabotage-clockwork:
        name: Sabotage clockwork
        kind: [sabotage, tampering, device-tools]
        dc: 25
        line: 478
        shared: yes
        reading: *miss-by-5
        tally: {rounds: 2d4}
      modify-device:
        name: Change how a device works
        kind: [tampering, device-tools]
        dc: device_dc + 10
        line: 476
        take20: no
        retry: margin >= -4
        settings: {device_dc: {default: 10, min: 0, note: The DC to disable it.}}
        outcomes: {success: 0.., failure: -4..-1, mishap: ..-5}
        meanings: {failure: you may try again, mishap: "it goes wrong or goes off, with no further try"}
      sap:
        name: Smash a door or gate as a sapper
        dc: 2 * break_dc
        line: 485
        note: Half your result stands in for a Strength check, so the DC and the margins are shown doubled. It takes a heavy tool.
        take20: no
        retry: margin >= -8
        settings: {break_dc: {default: 13, min: 1, note: The Strength DC to break it.}}
        outcomes: {success: 0.., failure: -8..-1, mishap: ..-9}
        meanings: {failure: you may try again, mishap: "the tool is damaged, with no further try"}
        tally: {tool_damage: "if(mishap, abs(margin / 2), 0)"}

      damage-construct:
        name: Damage a construct
        dc: ac
        line: 491
        reading: Damage is a check against AC; the touch attack and CMD are for the effects at higher ranks.
        conflict: yes
        class_only: yes
        min_ranks: 1
        take20: no
        settings: {ac: {default: 20, min: 0}}
        tally: {damage: "if(success, total, 0)"}
      berserk-construct: {name: Send a construct berserk, kind: construct-sabotage, dc: cmd, line: 493, min_ranks: 6}
      stop-construct: {name: Stop a construct for a round per rank, kind: construct-sabotage, dc: cmd, line: 495, min_ranks: 11}
      command-construct: {name: Take command of a construct, kind: construct-sabotage, dc: cmd, line: 497, min_ranks: 16}
      restart-construct: {name: Repair a deactivated construct, line: 491}

kinds:
  device-search:
    conditions:
      within-10-ft: {name: From up to 10 ft away, check: -10, group: reach, line: 443}
      within-30-ft: {name: From up to 30 ft away, check: -20, group: reach, line: 443}

  tampering:
    conditions:
      no-trace: {name: Leaving no trace, dc: +5, take20: no, line: 435}

  device-tools:
    conditions:
      no-tools: {name: Without proper tools, check: -4, line: 505}

  lock:
    conditions:
      no-tools:
        name: Without lockpicks
        dc: +10
        line: 472
        reading: Locks take this increase instead of the general -4 for missing tools.
        conflict: yes

  # A miss by exactly 5 is too small for a mishap, and too large for another try.
  disarm:
    retry: margin >= -4
    outcomes: {bypass: 10.., success: 0..9, failure: -4..-1, stuck: -5..-5, mishap: ..-6}
    meanings:
      bypass: you may also get past it and leave it armed
      failure: you may try again
      stuck: no harm done, but no further try
      mishap: you set it off

  # The book allows taking 20 on these, although a bad miss ends the tries.
  security:
    take20: not stress and not contest

  sabotage:
    take20: no
    retry: margin >= -4
    outcomes: {success: 0.., failure: -4..-1, stuck: -5..-5, mishap: ..-6}
    meanings:
      failure: you may try again
      stuck: no harm done, but no further try
      mishap: it only seems disabled

  construct-sabotage:
    class_only: yes
    take20: no
    settings:
      cmd: {default: 25, min: 0, note: The construct's CMD. You must first hit with a touch attack.}
