skills:
  perception:
    name: Perception
    ability: Wis
    kind: perceiving
    line: 81
    conditions:
      door: {name: Through a closed door, dc: +5}
      wall: {name: Through a wall, dc: 10 * feet_thick, settings: {feet_thick: {name: Feet of thickness, default: 1, min: 1, unit: ft}}}
      asleep: {name: Asleep, dc: +10}
      invisible: {name: The creature or object is invisible, dc: +20}
      scent: {name: "With scent, to detect a smell", check: +8}
      tremorsense: {name: "With tremorsense, for a creature on the ground", check: +8}
    tables:
      sounds: [hear-battle, hear-talk, hear-through-door, hear-walker, hear-whisper, hear-key, hear-bow]
      smells: [smell-garbage, smell-smoke, spoiled-food]
      creatures: [plain-view, burrower]
    tasks:
      notice: {name: Notice someone sneaking, opposed: Stealth, shared: [notice, spot-hider]}
      notice-pickpocket: {name: Notice a pickpocket, opposed: Sleight of Hand, shared: yes}
      frisk: {name: Frisk someone, opposed: Sleight of Hand, shared: yes, modifier: +4}
      see-through-disguise: {name: See through a disguise, opposed: Disguise, shared: yes}
      plain-view: {name: Notice a creature in plain view, dc: 0, shared: yes}
      burrower: {name: Sense a creature burrowing below, dc: 25, shared: yes}
      hear-battle: {name: Hear a battle, dc: -10, shared: yes}
      hear-talk: {name: Make out a conversation, dc: 0, shared: yes}
      hear-through-door: {name: Make out talk through a door, dc: 5, shared: yes}
      hear-through-wall:
        name: Make out talk through a wall
        dc: 10 * feet
        shared: yes
        settings: {feet: {default: 1, min: 1, unit: ft, note: The wall's thickness.}}
      hear-walker: {name: Hear a creature walking, dc: 10, shared: yes}
      hear-whisper: {name: Make out a whispered conversation, dc: 15, shared: yes}
      hear-key: {name: Hear a key turn in a lock, dc: 20, shared: yes}
      hear-bow: {name: Hear a bow being drawn, dc: 25, shared: yes}
      smell-garbage: {name: Smell rotting garbage, dc: -10, shared: yes}
      smell-smoke: {name: Smell smoke, dc: 0, shared: yes}
      spoiled-food: {name: Tell that food is spoiled, dc: 5, shared: yes}
      identify-potion: {name: Identify a potion by taste, kind: by-caster-level, dc: 15 + caster_level, shared: yes}
      find-footprint:
        name: Find a footprint
        dc: tracking_dc
        shared: yes
        note: Following the trail takes Survival.
        settings: {tracking_dc: {default: 15, min: 0, note: The Survival DC to track there.}}
