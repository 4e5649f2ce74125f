skills:
  stealth:
    name: Stealth
    ability: Dex
    kind: physical
    line: 89
    take20: no
    conditions:
      fine: {name: Fine size, check: +16, group: size}
      diminutive: {name: Diminutive size, check: +12, group: size}
      tiny: {name: Tiny size, check: +8, group: size}
      small: {name: Small size, check: +4, group: size}
      medium: {name: Medium size, check: 0, group: size}
      large: {name: Large size, check: -4, group: size}
      huge: {name: Huge size, check: -8, group: size}
      gargantuan: {name: Gargantuan size, check: -12, group: size}
      colossal: {name: Colossal size, check: -16, group: size}
      half-speed: {name: At up to half speed, check: 0, group: speed}
      full-speed:
        name: At more than half speed
        check: -5
        group: speed
        reading: The core rules give -5 below full speed and bar running, so full speed takes the same -5.
      after-ranged: {name: Hiding again after a shot, check: -20, group: exposure}
      after-diversion: {name: Slipping away during a diversion, check: -10, group: exposure}
      invisible: {name: Invisible and moving, check: +20, group: invisibility}
      invisible-and-still: {name: Invisible and still, check: +40, group: invisibility}
      # What raises the observer's Perception DC comes off the observer's total.
      distance: {name: Distance to the observer, dc: -(feet_away / 10), settings: {feet_away: {default: 30, min: 0, unit: ft}}}
      door: {name: Behind a closed door, dc: -5}
      wall: {name: Behind a wall, dc: -10 * feet_thick, settings: {feet_thick: {name: Feet of thickness, default: 1, min: 1, unit: ft}}}
      distracted: {name: The observer is distracted, dc: -5}
      asleep: {name: The observer is asleep, dc: -10}
      favorable: {name: Conditions favor the observer, dc: +2, group: clarity}
      unfavorable: {name: Conditions hinder the observer, dc: -2, group: clarity}
      terrible: {name: Conditions are terrible for the observer, dc: -5, group: clarity}
    tasks:
      sneak: {name: Sneak past someone, opposed: Perception, shared: [sneak, hide]}
