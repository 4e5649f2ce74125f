skills:
  survival:
    name: Survival
    ability: Wis
    line: 91
    tables:
      tracks: [very-soft-ground, soft-ground, firm-ground, hard-ground]
      wilds: [forage, resist-weather, avoid-hazard, predict-weather]
    tasks:
      very-soft-ground: {name: Track over very soft ground, kind: tracking, dc: 5, shared: yes}
      soft-ground: {name: Track over soft ground, kind: tracking, dc: 10, shared: yes}
      firm-ground: {name: Track over firm ground, kind: tracking, dc: 15, shared: yes}
      hard-ground: {name: Track over hard ground, kind: tracking, dc: 20, shared: yes}
      forage: {name: Live off the land, dc: 10, shared: yes, take20: no, retry: no}
      resist-weather: {name: Shelter from harsh weather, dc: 15, shared: yes, retry: no}
      avoid-hazard: {name: Avoid a hazard or getting lost, dc: 15, shared: yes, retry: no}
      predict-weather: {name: Predict the weather, dc: 15, shared: yes, tally: {days_ahead: "if(success, 1 + margin / 5, 0)"}}
      find-north: {name: Find north, kind: broad, dc: 0, shared: yes, trained_only: yes, note: Anyone with a rank knows it without a check.}

kinds:
  tracking:
    trained_only: dc > 10
    conditions:
      old-trail: {name: Age of the trail, dc: days, settings: {days: {default: 1, min: 0, unit: days}}}
      rain: {name: Rain since it was made, dc: rain_hours, settings: {rain_hours: {name: Hours of rain, default: 1, min: 0, unit: hours}}}
      snow: {name: Fresh snow, dc: +10}
      hidden-trail: {name: The quarry hid its trail, dc: +5}
      group: {name: Many creatures, dc: -(creatures / 3), settings: {creatures: {default: 3, min: 1}}}
      dark-night: {name: Overcast or moonless night, dc: +6, group: visibility}
      moonlight: {name: Moonlight, dc: +3, group: visibility}
      fog: {name: Fog or falling rain, dc: +3, group: visibility}
      full-speed: {name: At full speed, check: -5, group: speed}
      double-speed: {name: At double speed, check: -20, group: speed}
      fine: {name: Fine quarry, dc: +8, group: size}
      diminutive: {name: Diminutive quarry, dc: +4, group: size}
      tiny: {name: Tiny quarry, dc: +2, group: size}
      small: {name: Small quarry, dc: +1, group: size}
      medium: {name: Medium quarry, dc: 0, group: size}
      large: {name: Large quarry, dc: -1, group: size}
      huge: {name: Huge quarry, dc: -2, group: size}
      gargantuan: {name: Gargantuan quarry, dc: -4, group: size}
      colossal: {name: Colossal quarry, dc: -8, group: size}
