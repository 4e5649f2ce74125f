skills:
  disguise:
    name: Disguise
    ability: Cha
    settings:
      bluff_ranks: {default: 0, min: 0, from: {ranks: bluff}, note: Five ranks in Bluff give +2.}
    conditions:
      in-character:
        name: Acting the part while you know that you are watched
        note: Only then do 5 ranks in Bluff give their synergy of +2.
        add: {synergies: bluff_ranks >= 5}
      kit: {name: A disguise kit, check: +2, tool: yes}
      minor-details: {name: Only minor details change, check: +5}
      other-gender: {name: As another gender, check: -2}
      other-race: {name: As another race, check: -2}
      other-class: {name: As a member of a particular class, check: -2}
      other-age: {name: As older or younger, check: -2 * age_steps, settings: {age_steps: {default: 1, min: 0, max: 4}}}
    tasks:
      disguise: {name: Pass in disguise, opposed: Spot, shared: yes}
      impersonate:
        name: Pass as a known person
        opposed: Spot
        shared: yes
        conditions:
          known-by-sight: {name: The watcher knows them by sight, dc: +4, group: familiarity}
          friend: {name: The watcher is a friend or associate, dc: +6, group: familiarity}
          close-friend: {name: The watcher is a close friend, dc: +8, group: familiarity}
          intimate: {name: The watcher is an intimate, dc: +10, group: familiarity}
