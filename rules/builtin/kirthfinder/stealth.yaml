skills:
  stealth:
    name: Stealth
    ability: Dex
    line: 1143
    note: As a class skill, each rank takes 1 off each penalty for speed, attacking or lack of cover.
    take20: no
    passive: no
    values: {armor_counts: 1}
    passive_roll: 0
    conditions:
      fine: {name: Fine size, check: +16, group: size, line: 1150}
      diminutive: {name: Diminutive size, check: +12, group: size, line: 1151}
      tiny: {name: Tiny size, check: +8, group: size, line: 1152}
      small: {name: Small size, check: +4, group: size, line: 1153}
      medium: {name: Medium size, check: 0, group: size, line: 1154}
      large: {name: Large size, check: -4, group: size, line: 1155}
      huge: {name: Huge size, check: -8, group: size, line: 1156}
      gargantuan: {name: Gargantuan size, check: -12, group: size, line: 1157}
      colossal: {name: Colossal size, check: -16, group: size, line: 1158}
      half-speed: {name: At half speed, check: 0, group: speed, line: 1161}
      brisk: {name: At two-thirds or three-quarters speed, check: "-max(0, 5 - class_ranks)", group: speed, line: 1162}
      full-speed: {name: At full speed, check: "-max(0, 10 - class_ranks)", group: speed, line: 1163}
      double-speed: {name: At double speed or charging, check: "-max(0, 15 - class_ranks)", group: speed, line: 1164}
      running: {name: Running, check: "-max(0, 20 - class_ranks)", group: speed, line: 1165}
      after-ranged: {name: After a ranged attack, check: "-max(0, 10 - class_ranks)", group: attack, line: 1166}
      after-melee: {name: After a melee attack, check: "-max(0, 20 - class_ranks)", group: attack, line: 1167}
      invisible:
        name: Invisible
        check: invisibility
        line: 943
        note: The size of this bonus is in another chapter of the book.
        settings: {invisibility: {min: 0}}
      stealthy-ally:
        name: Sharing a stealthy ally's die
        note: The ally is in sight and has 6 ranks in Stealth as a class skill.
        roll: max(new_roll, new_roll)
        line: 1180
    tasks:
      sneak: {name: Sneak or hide, kind: cover, opposed: Perception, shared: [sneak, hide], passive: yes, line: 1147, note: Passive Stealth is 0 plus the bonus.}
      hide-in-plain-sight:
        name: Hide in plain sight
        opposed: Perception
        line: 1170
        reading: The table's 5 per 5 ft and the text's 1 per foot are one penalty, never worse than having no cover.
        modifier: -max(0, min(feet_to_cover, 20) - class_ranks)
        settings: {feet_to_cover: {default: 10, min: 0, unit: ft}}
        conditions:
          no-cover: {name: No cover at all, add: {feet_to_cover: 20}, line: 1170, note: Counts as 20 ft from cover.}
      tail:
        name: Tail someone
        kind: cover
        opposed: Perception
        line: 1174
        conditions:
          unsuspecting: {name: The target suspects nothing, dc: -5, line: 1174}
      lose-tail: {name: Lose a tail, kind: cover, opposed: Stealth, line: 1174}
      evade-tail:
        name: Shake off a tail you have not seen
        kind: cover
        procedure: evasion
        dc: chosen_dc
        settings: {chosen_dc: {default: 15, min: 0, note: The DC that you name for both of you.}}
        line: 1174
      divert-and-hide: {name: "Create a diversion, then hide", procedure: diversion, opposed: Perception, line: 1172}
      pass-off-noise:
        name: "Sneak, and bluff away a noise if heard"
        kind: cover
        procedure: innocent-noise
        opposed: Perception
        class_only: yes
        min_ranks: 11
        line: 1182
        note: The listener must be unable to see you.

kinds:
  cover:
    conditions:
      far-cover:
        name: Cover is some way off
        check: -max(0, min(feet_to_cover, 20) - class_ranks)
        settings: {feet_to_cover: {default: 10, min: 0, unit: ft}}
        group: cover
        line: 1170
        reading: The table's 5 per 5 ft and the text's 1 per foot are one penalty, never worse than having no cover.
      no-cover: {name: No cover at all, check: "-max(0, 20 - class_ranks)", group: cover, line: 1170}

procedures:
  evasion:
    name: Evasive moves
    note: You roll against a DC of your choice. If you pass, a tail must pass it too.
    line: 1174
    settings:
      tail_bonus: {default: 5, note: The tail's Stealth bonus.}
    steps:
      evade:
        then:
          - {when: success, next: follow}
          - {end: failure}
      follow:
        bonus: tail_bonus
        then:
          - {when: success, end: followed}
          - {end: success}
    meanings: {success: the tail loses you, followed: the tail keeps up, failure: your own moves fail}

  diversion:
    name: Diversion, then Stealth
    note: A won Bluff contest lets you hide from watchers at no penalty.
    line: 1172
    settings:
      bluff_bonus: {default: 5, note: Your Bluff bonus.}
      vs_bluff: {name: Opponent's Bluff, default: 5, note: The watcher's Bluff bonus.}
    steps:
      divert:
        bonus: bluff_bonus
        vs: vs_bluff
        then:
          - {when: success, next: hide}
          - {end: still-watched}
      hide:
        then:
          - {when: success, end: success}
          - {end: failure}
    meanings: {still-watched: the diversion fails, failure: you are noticed all the same}

  innocent-noise:
    name: Stealth, then one Bluff
    note: If you are heard, one won Bluff contest makes the noise seem harmless.
    line: 1182
    settings:
      bluff_bonus: {default: 5, note: Your Bluff bonus.}
      vs_bluff: {name: Opponent's Bluff, default: 5, note: The listener's Bluff bonus.}
    steps:
      sneak:
        then:
          - {when: success, end: success}
          - {next: bluff}
      bluff:
        bonus: bluff_bonus
        vs: vs_bluff
        then:
          - {when: success, end: passed-off}
          - {end: failure}
    wins: [success, passed-off]
    meanings: {passed-off: "you are heard, but ignored"}
