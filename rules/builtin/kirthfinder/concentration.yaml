skills:
  concentration:
    name: Concentration
    ability: Cha
    line: 299
    note: Casting checks are made amid danger or distraction, where taking 10 needs 10 ranks in a class skill. Make the check under stress for that.
    take20: no
    passive: no
    tables:
      motion: [cast-distracted, cast-violent-motion, cast-in-earthquake]
    tasks:
      cast-distracted: {name: Cast while distracted, kind: [casting, casting-hurt], dc: 10, line: 306, shared: yes}
      cast-defensively:
        name: Cast defensively
        kind: [casting, casting-hurt]
        dc: 10 + bab
        line: 307
        shared: yes
        settings: {bab: {default: 5, min: 0, note: The threatening foe's base attack bonus.}}
        meanings: {failure: the foe can spoil the spell with an attack of opportunity}
        conditions:
          more-foes: {name: Other foes aid the threat, dc: 2 * aiding_foes, line: 339, settings: {aiding_foes: {default: 1, min: 1}}}
      cast-after-hit:
        name: Keep a spell after being hit
        kind: casting
        dc: 10 + damage
        line: 341
        shared: [cast-after-hit, cast-ongoing-damage]
        settings: {damage: {default: 5, min: 1, unit: hp}}
      cast-violent-motion: {name: Cast in violent motion, kind: one-distraction, dc: 15, line: 327, shared: yes}
      cast-in-earthquake: {name: Cast in extremely violent motion, kind: one-distraction, dc: 20, line: 328, shared: yes}
      cast-in-sleet: {name: Cast in heavy rain or sleet, kind: one-distraction, dc: 15, line: 330, shared: yes}
      cast-under-spell:
        name: Cast while a spell distracts you
        kind: one-distraction
        dc: spell_dc
        line: 318
        shared: yes
        settings: {spell_dc: {default: 15, min: 10, note: The save DC of a spell that does no damage.}}
      cast-grappled:
        name: Cast while grappled
        kind: one-distraction
        dc: 10 + cmb
        line: 321
        shared: yes
        settings: {cmb: {default: 5, note: The foe's CMB.}}
      dispel-magic:
        name: Dispel magic
        dc: 11 + caster_bonus
        line: 343
        reading: The text's rule and example are used, not the table's 16 plus caster level.
        conflict: yes
        settings:
          caster_level: {default: 5, min: 1}
          caster_bonus: {default: (3 * caster_level) / 2, note: "The caster's Concentration bonus, if you know it."}
      spell-resistance:
        name: Penetrate spell resistance
        dc: sr
        line: 309
        reading: As the text spells out, only ranks and Skill Focus count, with no Charisma and no class bonus.
        bonus: ranks + misc
        settings: {sr: {default: 15, min: 1, note: The target's spell resistance.}}

kinds:
  casting:
    modifier: -2 * spell_level
    settings:
      spell_level: {default: 1, min: 0, max: 9, line: 315, note: Each level takes 2 off the check.}
    conditions:
      under-spell: {name: Under a spell that does no damage, dc: spell_dc - 10, line: 318, settings: {spell_dc: {default: 15, min: 10}}}
      grappled: {name: "Grappled, rushed or tripped", dc: cmb, line: 321, settings: {cmb: {default: 5, note: The foe's CMB.}}}
      focus-only: {name: A focus but no materials, dc: -2, group: materials, line: 323}
      no-materials: {name: No materials or focus, dc: -4, group: materials, line: 324}
      no-gestures: {name: No gestures, dc: -4, line: 325}
      violent-motion: {name: Violent motion, dc: +5, group: motion, line: 327}
      extreme-motion: {name: Extremely violent motion, dc: +10, group: motion, line: 328}
      rain: {name: Heavy rain or sleet, dc: +5, line: 330}
      severe-wind: {name: Severe wind, dc: +2, group: wind, line: 332}
      windstorm: {name: Windstorm, dc: +4, group: wind, line: 333}
      hurricane: {name: Hurricane, dc: +8, group: wind, line: 334}
      tornado: {name: Tornado, dc: +12, group: wind, line: 335}
      trade-attack:
        name: Trading the spell's attack bonus
        check: 2 * attack_penalty
        min_ranks: 4 * (attack_penalty - 1)
        line: 347
        settings: {attack_penalty: {default: 1, min: 1, note: "At most 1, and 1 more for every 4 ranks."}}

  # The DC already holds one of casting's conditions, which must not count twice. To combine several, use cast-distracted.
  one-distraction:
    modifier: -2 * spell_level
    settings:
      spell_level: {default: 1, min: 0, max: 9, line: 315, note: Each level takes 2 off the check.}

  casting-hurt:
    conditions:
      injured: {name: Injured while casting, dc: damage, line: 319, settings: {damage: {default: 5, min: 1, unit: hp}}}
