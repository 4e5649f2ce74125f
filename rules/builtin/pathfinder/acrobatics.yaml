skills:
  acrobatics:
    name: Acrobatics
    ability: Dex
    kind: physical
    line: 54
    take20: no
    tables:
      widths: [wide-surface, ledge, plank, narrow-beam, tightrope]
      gaps: [jump-10-ft, jump-15-ft, jump-20-ft]
    tasks:
      wide-surface: {name: Cross a surface over 3 ft wide, kind: [balance, footing, broad], dc: 0, shared: [broad-path]}
      ledge: {name: Cross a ledge 1-3 ft wide, kind: [balance, footing, broad], dc: 5, shared: yes}
      plank: {name: Cross a plank 7-11 in wide, kind: [balance, footing], dc: 10, shared: yes}
      narrow-beam: {name: Cross a beam 2-6 in wide, kind: [balance, footing], dc: 15, shared: yes}
      tightrope: {name: Cross a line under 2 in wide, kind: [balance, footing], dc: 20, shared: yes}
      keep-footing:
        name: Keep your balance after a wound
        kind: [balance, footing]
        dc: surface_dc
        shared: yes
        retry: no
        settings: {surface_dc: {default: 15, min: 0, note: The DC to cross the surface.}}
      long-jump: {name: Long jump, kind: [jump, footing], dc: feet, shared: yes, settings: {feet: {default: 15, min: 1, unit: ft}}}
      jump-10-ft: {name: Jump a 10-ft gap, kind: [jump, footing], dc: 10, shared: yes}
      jump-15-ft: {name: Jump a 15-ft gap, kind: [jump, footing], dc: 15, shared: yes}
      jump-20-ft: {name: Jump a 20-ft gap, kind: [jump, footing], dc: 20, shared: yes}
      high-jump: {name: High jump, kind: [jump, footing], dc: 4 * feet, shared: yes, settings: {feet: {default: 4, min: 1, unit: ft}}}
      standing-long-jump:
        name: Standing long jump
        kind: [standing-jump, footing]
        dc: 2 * feet
        shared: yes
        settings: {feet: {default: 10, min: 1, unit: ft}}
      standing-high-jump:
        name: Standing high jump
        kind: [standing-jump, footing]
        dc: 8 * feet
        shared: yes
        settings: {feet: {default: 3, min: 1, unit: ft}}
      tumble-past: {name: Tumble past a foe, kind: [tumble, footing], dc: cmd, shared: yes}
      tumble-through: {name: Tumble through a foe's space, kind: [tumble, footing], dc: cmd + 5, shared: yes}
      soften-fall: {name: Soften a fall, dc: 15, take20: no, shared: [jump-down]}

kinds:
  balance:
    take20: no
    conditions:
      full-speed: {name: At full speed, dc: +5}
  broad: # no check is needed until modifiers bring the DC to 10
    outcomes: {success: margin >= 0 or dc < 10 and not contest, failure: otherwise}
  footing:
    conditions:
      gravel: {name: Gravel or sand, dc: +2, group: obstruction}
      rubble: {name: Rubble or a cavern floor, dc: +5, group: obstruction}
      wet: {name: Slightly slippery, dc: +2, group: slipperiness}
      icy: {name: Very slippery, dc: +5, group: slipperiness}
      sloped: {name: Slight slope, dc: +2, group: slope}
      steep: {name: Severe slope, dc: +5, group: slope}
      rocking: {name: "Unsteady, as a boat in rough water", dc: +2, group: unsteadiness}
      pitching: {name: "Unsteady, as a boat in a storm", dc: +5, group: unsteadiness}
      earthquake: {name: "Unsteady, as in an earthquake", dc: +10, group: unsteadiness}
  jump:
    take20: no
    conditions:
      no-run-up: {name: No running start, dc_times: 2, base_only: yes}
      speed: &speed
        name: A land speed other than 30 ft
        check: if(land_speed >= 30, 4 * ((land_speed - 30) / 10), -4 * ((30 - land_speed) / 10))
        note: +4 on the check for every 10 ft above 30, and -4 for every 10 ft below.
        settings: {land_speed: {default: 20, min: 5, unit: ft}}
  standing-jump:
    conditions:
      speed: *speed
  tumble:
    take20: no
    settings:
      cmd: {default: 15, min: 0, note: The foe's Combat Maneuver Defense.}
    conditions:
      full-speed: {name: At full speed, dc: +10, group: pace}
      prone: {name: Prone, dc: +5, group: pace}
      more-foes: {name: Other foes avoided this round, dc: 2 * other_foes, settings: {other_foes: {default: 1, min: 0}}}
