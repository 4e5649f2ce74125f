# Kinds and procedures that more than one skill uses.
kinds:
  by-caster-level:
    settings: {caster_level: {default: 5, min: 0}}

  by-spell-level:
    settings: {spell_level: {default: 3, min: 0, max: 9}}

  by-cr:
    settings: {cr: {default: 3, min: 0, note: The challenge rating.}}

  by-poison:
    settings: {poison_dc: {default: 15, min: 0, note: The poison's save DC.}}

  by-save:
    settings: {save_dc: {default: 15, min: 0, note: The effect's save DC.}}

  own-school:
    conditions:
      own-school: {name: A specialist's own school, check: specialist_bonus, group: school, line: 1141, settings: {specialist_bonus: {min: 0}}}

  surface:
    conditions:
      gravel: {name: Gravel or sand, dc: +2, group: obstruction, line: 49}
      rubble: {name: Rubble or a cavern floor, dc: +5, group: obstruction, line: 50}
      wet: {name: Wet surface, dc: +2, group: slipperiness, line: 51}
      icy: {name: Icy surface, dc: +5, group: slipperiness, line: 52}
      sloped: {name: Slope under 45 degrees, dc: +2, group: slope, line: 53}
      steep: {name: Slope over 45 degrees, dc: +5, group: slope, line: 54}
      rocking: {name: Rocking like a boat in rough water, dc: +2, group: unsteadiness, line: 55}
      pitching: {name: Pitching like a boat in a storm, dc: +5, group: unsteadiness, line: 56}
      earthquake: {name: Shaking like an earthquake, dc: +10, group: unsteadiness, line: 57}

  reputation:
    conditions:
      discredited:
        name: Discredited by a stolen story
        check: -max(1, rival_charisma)
        line: 411
        settings: {rival_charisma: {name: Rival's Charisma modifier, default: 2, note: The Charisma modifier of whoever stole your story.}}

  attitude:
    take20: no
    # 1 is hostile and 5 helpful; 0 means that no attitude was named.
    values: {attitude: 0}
    conditions:
      hostile: {name: Hostile, check: -20, add: {attitude: 1}, group: attitude, line: 366}
      unfriendly: {name: Unfriendly, check: -10, add: {attitude: 2}, group: attitude, line: 367}
      indifferent: {name: Indifferent, check: -5, add: {attitude: 3}, group: attitude, line: 368}
      friendly: {name: Friendly, check: 0, add: {attitude: 4}, group: attitude, line: 369}
      helpful: {name: Helpful, check: +5, add: {attitude: 5}, group: attitude, line: 370}

  attitude-shift:
    outcomes: {won-over: 5.., success: 0..4, failure: -4..-1, offended: ..-5}
    meanings:
      won-over: two steps better, and another for each further 5
      success: one step better
      failure: no change
      offended: a step worse for each full 5 missed by
    values:
      steps_to_helpful: if(attitude > 0, 5 - attitude, 4)
      steps_to_hostile: if(attitude > 0, attitude - 1, 4)
    tally:
      attitude_steps: if(success, min(steps_to_helpful, 1 + margin / 5), -min(steps_to_hostile, abs(margin) / 5))

  perceiving:
    conditions:
      distance: {name: Distance, dc: feet_away / 10, line: 900, settings: {feet_away: {default: 30, min: 0, unit: ft}}}
      door: {name: Through a closed door, dc: +5, line: 901}
      wall: {name: Through a wall, dc: 10 * feet_thick, line: 902, settings: {feet_thick: {name: Feet of thickness, default: 1, min: 1, unit: ft}}}
      favorable: {name: Favorable conditions, dc: -2, group: clarity, line: 903}
      unfavorable: {name: Unfavorable conditions, dc: +2, group: clarity, line: 904}
      terrible: {name: Terrible conditions, dc: +5, group: clarity, line: 905}
      bright-light:
        name: Bright light
        dc: -2
        group: clarity
        line: 933
        reading: Bright light helps, as the rule on lighting says, though a footnote has it raise the DC.
        conflict: yes
      dim-light: {name: "Dim light, without low-light vision", dc: +2, group: clarity, line: 939}
      distracted: {name: Distracted, dc: +5, line: 906}

procedures:
  until-done:
    name: Try until it works or goes wrong
    note: For work on traps and devices, where a near miss may be tried again.
    line: 501
    then:
      - {when: success, end: success}
      - {when: failure}
      - {when: mishap, end: mishap}
      - {end: stuck}
    meanings: {stuck: "no harm done, but no further try", mishap: something goes wrong}
