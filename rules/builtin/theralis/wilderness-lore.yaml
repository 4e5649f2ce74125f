kinds:
  following-tracks:
    take20: no
    requires: {needs the Track feat above DC 10: dc <= 10 or track_feat}
    settings:
      track_feat: {default: 1, min: 0, max: 1, note: "1 if the tracker has the Track feat, which a trail above DC 10 needs."}
    conditions:
      old-trail: {name: Age of the trail, dc: days, settings: {days: {default: 1, min: 0, unit: days}}}
      rain: {name: Rain since it was made, dc: rain_hours, settings: {rain_hours: {name: Hours of rain, default: 1, min: 0, unit: hours}}}
      snow: {name: Fresh snow, dc: +10}
      hidden-trail: {name: The quarry hid its trail, dc: +5}
      group: {name: Many creatures, dc: -(creatures / 3), settings: {creatures: {default: 3, min: 1}}}
      dark-night: {name: Overcast or moonless night, dc: +6, group: visibility}
      moonlight: {name: Moonlight, dc: +3, group: visibility}
      fog: {name: Fog or falling rain, dc: +3, group: visibility}
      full-speed: {name: At full speed, check: -5}
      fine: {name: Fine quarry, dc: +8, group: size}
      diminutive: {name: Diminutive quarry, dc: +4, group: size}
      tiny: {name: Tiny quarry, dc: +2, group: size}
      small: {name: Small quarry, dc: +1, group: size}
      large: {name: Large quarry, dc: -1, group: size}
      huge: {name: Huge quarry, dc: -2, group: size}
      gargantuan: {name: Gargantuan quarry, dc: -4, group: size}
      colossal: {name: Colossal quarry, dc: -8, group: size}

skills:
  wilderness-lore:
    name: Wilderness Lore
    ability: Wis
    tables:
      ground: [very-soft-ground, soft-ground, firm-ground, hard-ground]
    tasks:
      forage: {name: Live off the land, dc: 10, shared: yes, retry: no, tally: {people_fed: "if(success, 1 + margin / 2, 0)"}}
      resist-weather: {name: Shelter from harsh weather, dc: 15, shared: yes, retry: no}
      avoid-hazard: {name: Avoid a natural hazard, dc: 15, shared: yes, retry: no}
      keep-your-way:
        name: Avoid getting lost
        dc: 15
        retry: no
        settings:
          intuit_direction_ranks: {default: 0, min: 0, from: {ranks: intuit-direction}, note: Five ranks in Intuit Direction give +2.}
        values: {synergies: intuit_direction_ranks >= 5}
      very-soft-ground: {name: Track over very soft ground, kind: following-tracks, dc: 5, shared: yes}
      soft-ground: {name: Track over soft ground, kind: following-tracks, dc: 10, shared: yes}
      firm-ground:
        name: Track over firm ground
        kind: following-tracks
        dc: 15
        shared: yes
        reading: The tracker is taken to have the Track feat, which a trail above DC 10 needs.
      hard-ground:
        name: Track over hard ground
        kind: following-tracks
        dc: 20
        shared: yes
        reading: The tracker is taken to have the Track feat, which a trail above DC 10 needs.
