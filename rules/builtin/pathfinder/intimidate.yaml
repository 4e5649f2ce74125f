skills:
  intimidate:
    name: Intimidate
    ability: Cha
    line: 68
    note: The rulebook's table names no ability; Charisma is the core rules'.
    take20: no
    conditions:
      larger: {name: Larger than the target, check: +4, group: size}
      smaller: {name: Smaller than the target, check: -4, group: size}
      tried-before: {name: Tried already this hour, dc: 5 * earlier_tries, settings: {earlier_tries: {default: 1, min: 1}}}
    tasks:
      browbeat:
        name: Bully someone into helping
        kind: threat
        shared: yes
        outcomes: {success: 0.., failure: -4..-1, backfire: ..-5}
        meanings: {success: the target cooperates for a while, backfire: the target deceives or hinders you}
        tally: {minutes: "if(success, 10 * 1d6, 0)"}
      demoralize:
        name: Demoralize a foe
        kind: threat
        shared: yes
        tally: {rounds_shaken: "if(success, 1 + margin / 5, 0)"}

kinds:
  threat:
    dc: 10 + hit_dice + target_wis
    settings:
      hit_dice: {default: 5, min: 1, note: The target's Hit Dice.}
      target_wis: {name: Target's Wisdom modifier, default: 0, note: The target's Wisdom modifier.}
