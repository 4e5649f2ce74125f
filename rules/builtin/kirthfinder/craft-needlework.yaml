skills:
  craft-needlework:
    name: Craft (Needlework)
    ability: Wis
    line: 1563
    note: Clothes and leather goods are made at the DCs of any Craft.
    passive: no
    tasks:
      identify-garment: {name: Identify a magic garment, kind: by-caster-level, dc: 15 + caster_level, trained_only: yes, line: 1567}
