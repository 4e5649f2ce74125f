extends: d20
name: Mastery
about: An untitled game of mastery points and five outcomes. Its dice chapter is missing, so all its odds rest on assumptions.

dice: 2d10-11
bonus: ability + mastery + misc
modifier: trade_synergy - armor_penalty
max_ranks: (level - 1) / levels_per_point + 1
vs_roll: 0
ties: win
take10: no
take20: no
passive: no
aid: no

outcomes:
  critical-success: margin >= critical_by
  success: margin >= 0
  partial: margin >= -partial_by
  failure: margin > -fumble_by
  critical-failure: otherwise
wins: [critical-success, success]

ladder: {very-easy: 2, easy: 5, average: 8, tough: 12, challenging: 15, formidable: 18, heroic: 23, nearly-impossible: 30}

settings:
  critical_by: {default: 5, min: 2, standing: assumed, note: "A success is critical when it beats the DC by 5 or more."}
  partial_by: {default: 2, min: 0, standing: assumed, note: "A miss by up to 2 is a partial success, and does not count as a success."}
  fumble_by: {default: 6, min: 1, standing: assumed, note: "A failure is critical when it misses by 6 or more."}
  natural_point: {default: 1, min: 0, standing: assumed, note: A mastery point adds 1 to a natural skill.}
  natural_untrained: {default: -1, max: 0, standing: assumed, note: An untrained natural skill takes -1.}
  learned_point: {default: 2, min: 0, standing: assumed, note: "A mastery point adds 2 to a learned, trade or knowledge skill."}
  learned_untrained: {default: -4, max: 0, standing: assumed, note: An untrained learned or knowledge skill takes -4.}
  levels_per_point: {default: 2, min: 1, standing: assumed, note: "A skill holds one mastery point at level 1, and one more every 2 levels."}
  stock_score: {default: 5, min: 0, standing: assumed, note: "Where no ability score is given, it is 5."}
  intelligence: {default: 5, min: 0, line: 39, note: The Intelligence score. Complex skills need 3.}
  armor: {default: 0, min: 0, line: 196, note: "The armor penalty, whose size the rulebook does not give. It comes off the skills that suffer it."}
  trade_value: {default: 0, min: 0, line: 560, note: The value of a related trade skill. Half of it is added.}

values:
  mastery: if(ranks > 0, ranks * per_point / halving, untrained)
  per_point: natural_point
  untrained: natural_untrained
  halving: 1
  trade_synergy: if(has_trade, trade_value / 2 / halving, 0)
  has_trade: no
  armor_penalty: if(suffers_armor, armor, 0)
  suffers_armor: no
  ability_score: ability
  divine_bonus: 0
  slip: max(1, 3 + dc - bonus) # tiles that a climber loses on a failure
  copy_quality: bonus + if(critical_success, 5, if(success, 0, if(partial, -2, if(critical_failure, -10, -5))))

character: {ability: stock_score}

builds:
  untrained: {ability: 5}
  dabbler: {ability: 6}
  trained: {ability: 7}
  specialist: {ability: 9 + level / 8}

sources:
  dice: {standing: assumed, note: "The rulebook names no dice, so checks roll 2d10-11, which centres on zero."}
  bonus: {standing: assumed, note: "A skill's value is the ability score, 5 unless given, plus its mastery bonus."}
  max_ranks: {standing: assumed, note: "The rulebook does not say how mastery points are gained, so their cap follows the level."}
  outcomes: {standing: assumed, note: The rulebook names its five outcomes but not the margins that part them.}
  take10: {standing: stated, note: The rulebook has no taking 10.}
  take20: {standing: stated, note: The rulebook has no taking 20.}
  passive: {standing: stated, line: 208, note: "There are no passive checks, but four skills are never rolled: they set the DC of an opponent."}
  aid: {standing: stated, note: The rulebook has no rule for helpers.}
  halving: {standing: stated, line: 43, note: "A limited skill halves its mastery bonus, rounded down."}
  trade_synergy: {standing: stated, line: 560}
  vs_roll: {standing: stated, line: 167, note: "Only one side of a contest rolls, against the other's skill value."}
  ties: {standing: stated, line: 11, note: "The other side's value is a DC, so the side that rolls need only meet it."}
  ladder: {standing: assumed, note: "The rulebook names no difficulties, so the ladder follows the spread of its Swim and performance DCs."}
  builds: {standing: assumed, note: "The builds are stock characters of Oddsmith's own, not part of any rulebook."}

conditions:
  spotted: {name: After a critical Spot of the target, check: +1, line: 325, note: Outside combat only.}
  terrible: {name: After a terrible performance, check: -1, group: inspiration, line: 531}
  uninspired: {name: After an uninspired performance, check: -1, group: inspiration, line: 531}
  graceful: {name: Inspired by a graceful performance, check: +1, group: inspiration, line: 531}
  elegant:
    name: Inspired by an elegant performance
    check: +2
    group: inspiration
    line: 531
    reading: Bonuses to attempt values, roll values and roll results all add to the check, and each stage includes those below it.
  alluring: {name: Inspired by an alluring performance, check: +4, group: inspiration, line: 531}
  enthralling: {name: Inspired by an enthralling performance, check: +5, group: inspiration, line: 531}
  divine: {name: Inspired by a divine performance, check: +9, add: {divine_bonus: 1}, group: inspiration, line: 531}
  beautiful: {name: "Best skill, inspired beautifully or better", check: 1 + divine_bonus, line: 531}

kinds:
  # Types of skill. One that is neither learned nor a trade is natural.
  learned:
    values: {per_point: learned_point, untrained: learned_untrained}
  trade:
    trained_only: yes
    values: {per_point: learned_point, untrained: learned_untrained}
  limited:
    values: {halving: 2}
  complex:
    requires: {needs Intelligence 3: intelligence >= 3}
  intellectual: # the ability score that is rolled can only be Intelligence
    settings:
      intelligence: {default: "max(0, ability)", line: 39}
  hindered:
    values: {suffers_armor: yes}
  trade-related:
    values: {has_trade: yes}

  # The opponent rolls against this skill's value, so the outcomes are the opponent's.
  unrolled:
    roll: 0
    vs_roll: new_roll
    ties: lose
    outcomes:
      their-critical-failure: margin >= fumble_by
      their-failure: margin > partial_by
      their-partial: margin > 0
      their-success: margin > -critical_by
      their-critical-success: otherwise
    wins: [their-critical-failure, their-failure, their-partial]

  against-will:
    settings:
      will: {default: 5, min: 0, note: The target's Will score.}
    conditions:
      target-inspired:
        name: The target is inspired
        add: {will: will_gained}
        settings:
          will_gained: {default: 1, min: 1, note: "1 after a fine performance, and 1 more for each stage above it."}
        line: 531
  charm:
    dc: will
    meanings:
      critical-success: many charm points
      success: some charm points
      partial: a few charm points
      failure: "all charm is lost, and they dislike you"
      critical-failure: "all charm is lost, and you seem a threat"
    tally:
      charm_points: if(margin >= -partial_by, max(1, ability_score + if(critical_success, 5, if(partial, 0, 2)) - will), 0)
  frighten:
    dc: will
    meanings:
      critical-success: many fear points
      success: some fear points
      partial: a few fear points
      failure: a foe loses 3 fear points
      critical-failure: a foe loses all fear points
    tally:
      fear_points: if(margin >= -partial_by, max(1, ability_score + if(critical_success, 5, if(partial, 0, 2)) - will), 0)
  query:
    retry: no
    meanings:
      critical-success: "you know it, and one more fact"
      success: you know it
      partial: a vague answer
      failure: you do not know
      critical-failure: an irrelevant answer
    conditions:
      background:
        name: Upbringing and background
        check: -background_penalty
        settings: {background_penalty: {min: 0, note: The penalty that the referee sets.}}
        line: 31
      appraised: {name: The item was critically appraised, check: +1, line: 357}
  regional:
    conditions:
      very-similar: {name: A very similar region, check: -1, group: region, line: 597}
      somewhat-similar: {name: A somewhat similar region, check: -2, group: region, line: 599}
      barely-similar: {name: A barely similar region, check: -4, group: region, line: 601}
  craft:
    retry: no
    meanings:
      critical-success: finer than intended
      success: made as intended
      partial: "made, from twice the materials"
      failure: "not made, and the materials are gone"
      critical-failure: it costs twice the materials' value
  performance:
    dc: {by: stage, 1: 5, 2: 8, 3: 12, 4: 17, 5: 23, 6: 30, 7: 45}
    retry: no
    settings:
      stage:
        default: 2
        min: 1
        max: 7
        line: 531
        note: "The stage aimed for: 1 fine, 2 beautiful, 3 graceful, 4 elegant, 5 alluring, 6 enthralling, 7 divine."
    meanings:
      critical-success: a stage above the aim
      success: the stage aimed for
      partial: a stage below what your skill value reaches
      failure: two stages below it
      critical-failure: three stages below it
    values:
      own_stage: {by: bonus, 0: 0, 5: 1, 8: 2, 12: 3, 17: 4, 23: 5, 30: 6, 45: 7}
      # Below fine come basic (0), uninspired (-1) and terrible (-2). A miss never betters the aim.
      missed_stage: max(-2, min(stage, own_stage - if(partial, 1, if(critical_failure, 3, 2))))
    tally:
      stage_reached: if(critical_success, min(7, stage + 1), if(success, stage, missed_stage))

skills:
  general:
    name: Any skill
    tasks:
      skill-check: {name: Skill check, line: 11}
      detect-forgery:
        name: Detect a forgery
        dc: forger_skill
        settings:
          forger_skill: {default: 7, note: The forger's Forge Copy value.}
        conditions:
          superb-copy: {name: Forged with a critical success, dc: +5, group: copy, line: 415}
          flawed-copy: {name: Forged with a partial success, dc: -2, group: copy, line: 417}
          poor-copy: {name: Forged with a failure, dc: -5, group: copy, line: 418}
          botched-copy: {name: Forged with a critical failure, dc: -10, group: copy, line: 419}
        line: 416
        note: The rulebook does not say which skill detects it.
      performance-stages:
        name: Reach each stage of a performance
        kind: trade
        tiers: {fine: 5, beautiful: 8, graceful: 12, elegant: 17, alluring: 23, enthralling: 30, divine: 45}
        line: 531
        note: The performer picks a stage beforehand, and succeeds with a result of that stage or better.
        retry: no
      animal-task:
        name: An animal's commanded task
        conditions:
          well-commanded: {name: Commanded with a critical success, check: +1, group: command, line: 429}
          poorly-commanded: {name: Commanded with a partial success, check: -1, group: command, line: 431}
        line: 429
      mounted-task:
        name: Any other roll while riding
        conditions:
          unsteady: {name: Riding with a partial success, check: -1, line: 488}
        line: 488

  # Natural skills

  balance:
    name: Balance
    ability: Agi
    kind: trade-related
    line: 149
    note: Gains from Dance (wild).
    conditions:
      busy: {name: In combat or doing something else, dc: +3, line: 156}
    meanings:
      critical-success: a full move
      success: half a move
      partial: "no move, but no fall"
      failure: you slip off and hang on
      critical-failure: you fall
    tasks:
      keep-balance: {name: Balance for one move, line: 153}
      long-balance: {name: Balance all the way across, procedure: long-balance, line: 157}

  bluff:
    name: Bluff
    ability: Wis or Cha
    kind: trade-related
    line: 163
    note: Gains from Act, Dance (court), Sing and Speech.
    retry: no
    meanings:
      critical-success: they trust you and tell you more
      success: they believe you
      partial: "they believe you, warily"
      failure: they know that you lie
      critical-failure: you let something slip
    tasks:
      lie: {name: Tell a lie, opposed: Sense Motive, line: 167}

  charm:
    name: Charm
    ability: Ele
    kind: [limited, trade-related, against-will, charm]
    line: 177
    retry: no
    note: Gains from Dance (wild) and Sing.
    conditions:
      not-attracted: {name: The target is not drawn to your kind, dc: +10, line: 184}
    tasks:
      charm: {name: Charm someone, line: 181}
      distract: {name: Distract in combat, conditions: {ally: {name: The target is an ally, add: {will: 3}, line: 183}}, line: 183}

  climb:
    name: Climb
    ability: Str, Agi or Dex
    kind: hindered
    line: 191
    conditions:
      busy: {name: In combat or doing something else, dc: +3, line: 198}
    meanings:
      critical-success: a full move
      success: half a move
      partial: "no move, but no fall"
      failure: you slip some way down
      critical-failure: you fall off
    tasks:
      climb: {name: Climb for one move, tally: {tiles_slipped: "if(failure, slip, 0)"}, line: 195}
      long-climb: {name: Climb all the way up, procedure: long-climb, line: 199}

  hide:
    name: Hide
    ability: Dex or Ins
    kind: unrolled
    line: 205
    tasks:
      hide: {name: Stay hidden, opposed: Spot or Search, line: 209, note: The seeker rolls. Nobody can hide in plain sight.}

  inspire:
    name: Inspire
    ability: Cha
    kind: limited
    line: 233
    dc: fear + 5
    retry: no
    settings:
      fear: {default: 2, min: 0, note: The target's fear points.}
    meanings:
      critical-success: much fear is lifted
      success: some fear is lifted
      partial: 1 fear point is lifted
      failure: no change
      critical-failure: the target gains 3 fear points
    values:
      relief: if(critical_success, max(1, 3 + ability_score - dc), if(success, max(1, ability_score - dc), partial))
    tally: {fear_points_lifted: "min(fear, relief) - 3 * critical_failure"}
    tasks:
      inspire: {name: Inspire an ally, line: 237}
      bolster: {name: Bolster nearby allies in combat, line: 239}

  intimidate:
    name: Intimidate
    ability: Str, Con or Cha
    kind: [limited, against-will, frighten]
    line: 219
    retry: no
    conditions:
      smaller: {name: Smaller than the target, dc: 3 * sizes_smaller, settings: {sizes_smaller: {default: 1, min: 1}}, group: size, line: 226}
      larger: {name: Larger than the target, dc: -3 * sizes_larger, settings: {sizes_larger: {default: 1, min: 1}}, group: size, line: 226}
    tasks:
      intimidate: {name: Intimidate someone, line: 223}
      battlecry: {name: Give a battle cry, conditions: {ally: {name: The target is an ally, add: {will: 4}, line: 225}}, line: 225}

  jump:
    name: Jump
    ability: Agi
    kind: [limited, hindered, trade-related]
    line: 247
    note: Gains from Dance (wild).
    meanings:
      critical-success: "you clear it, and make half a move more"
      success: you clear it
      partial: you catch the ledge
      failure: you stop short of jumping
      critical-failure: you fall
    tasks:
      jump: {name: Jump an obstacle, line: 251}

  listen:
    name: Listen
    ability: Ins
    kind: [limited, trade-related]
    line: 261
    note: Gains from Instrument.
    settings:
      tiles: {default: 10, min: 0, unit: tiles, note: The distance to the sound.}
    meanings:
      critical-success: you hear exactly where it is
      success: you hear it and roughly where
      partial: only a vague noise
      failure: you hear nothing
      critical-failure: you mishear
    conditions:
      yelling: {name: Yelling, dc: -30, group: volume, line: 268}
      shouting: {name: Shouting, dc: -15, group: volume, line: 268}
      whispering: {name: Whispering, dc_times: 2, group: volume, line: 268}
    tasks:
      hear-sound: {name: Hear a sound, dc: tiles, line: 265}
      notice:
        name: Notice someone sneaking
        opposed: Move Silently
        harder: tiles
        settings: {tiles: 0}
        shared: yes
        line: 265
        reading: The distance and the sneak's skill value are added.

  move-silently:
    name: Move Silently
    ability: Agi, Dex or Ins
    kind: [hindered, unrolled]
    line: 275
    tasks:
      sneak:
        name: Sneak past someone
        opposed: Listen
        harder: -tiles
        settings:
          tiles: {default: 0, min: 0, unit: tiles, note: The distance to the listener.}
        shared: yes
        line: 279
        note: The listener rolls.

  search:
    name: Search
    ability: Ins, Int or Wis
    kind: trade-related
    line: 289
    note: Gains from Smith, Stonework, Weave and Woodwork.
    meanings:
      critical-success: you find everything
      success: you find something
      partial: "traces, which give later searches +1"
      failure: you find nothing
      critical-failure: "you spoil the evidence, and the DC rises by 1"
    conditions:
      extra-time: {name: Doubling the time spent, check: doublings, settings: {doublings: {default: 1, min: 0}}, line: 296}
      traces: {name: After a partial success, check: traces_found, settings: {traces_found: {default: 1, min: 0}}, line: 299}
      spoiled: {name: After a critical failure, dc: times_spoiled, settings: {times_spoiled: {default: 1, min: 0}}, line: 301}
    tasks:
      search: {name: Search an area, line: 293}
      keep-searching: {name: Search again and again, procedure: keep-searching, line: 299}

  sense-motive:
    name: Sense Motive
    ability: Ins, Int or Wis
    kind: [trade-related, unrolled]
    line: 303
    note: Gains from Illustrate and Speech.
    retry: no
    tasks:
      sense-motive: {name: See through a lie or a plea, opposed: Bluff or Persuade, line: 307, note: The speaker rolls.}

  spot:
    name: Spot
    ability: Ins
    kind: [limited, trade-related]
    line: 317
    note: Gains from Illustrate, Cook, Smith, Stonework, Weave and Woodwork.
    meanings:
      critical-success: "further details, and +1 on the next roll"
      success: you notice it
      partial: a glimpse
      failure: you notice nothing
      critical-failure: you see what is not there
    tasks:
      spot: {name: Spot something, line: 321}
      spot-hidden: {name: Spot someone hidden or disguised, opposed: Hide or Disguise, line: 209}

  tumble:
    name: Tumble
    ability: Agi
    kind: hindered
    line: 331
    meanings:
      critical-success: 5 more tiles are safe
      success: 3 more tiles are safe
      partial: 1 more tile is safe
      failure: full damage
      critical-failure: extra lethal damage
    tasks:
      break-fall:
        name: Break a fall
        dc: 3 * tiles
        settings:
          tiles: {default: 3, min: 1, unit: tiles, note: The height of the fall.}
        tally: {safe_tiles: "if(critical_success, 5, if(success, 3, partial))"}
        line: 335
        reading: What a success lengthens is the distance that can be fallen safely.

  # Learned skills

  appraise:
    name: Appraise
    ability: Ins or Int
    kind: [learned, trade-related]
    line: 349
    note: Gains from Instrument, Cook, Smith, Stonework, Weave and Woodwork.
    retry: no
    meanings:
      critical-success: the exact price
      success: about the right price
      partial: a little too low
      failure: half the worth
      critical-failure: a tenth of the worth
    conditions:
      instinct: {name: Using Instinct, dc: +1, line: 356}
    tasks:
      appraise: {name: Appraise an item, line: 353}

  disable-device:
    name: Disable Device
    ability: Dex or Int
    kind: [learned, complex, trade-related]
    line: 363
    note: Gains from Smith.
    meanings:
      critical-success: "dismantled, with parts to keep"
      success: disabled
      partial: disabled for a moment
      failure: nothing happens
      critical-failure: "it goes off, and the DC rises by 1"
    conditions:
      extra-time: {name: Doubling the time spent, check: doublings, settings: {doublings: {default: 1, min: 0}}, line: 370}
      botched: {name: After a critical failure, dc: botches, settings: {botches: {name: Critical failures, default: 1, min: 0}}, line: 375}
    tasks:
      disable-device: {name: Disable a device, line: 367}
      keep-disabling: {name: Work at a device until it yields, procedure: keep-trying, line: 375}

  disguise:
    name: Disguise
    ability: Dex
    kind: [learned, complex, hindered, trade-related, unrolled]
    line: 377
    note: Gains from Act and Dance (court).
    conditions:
      other-age: {name: Another age, check: -1, line: 385}
      other-gender: {name: Another gender, check: -3, line: 385}
      larger: {name: A larger size, check: -5 * sizes_larger, settings: {sizes_larger: {default: 1, min: 1}}, group: size, line: 385}
      smaller: {name: A smaller size, check: -8 * sizes_smaller, settings: {sizes_smaller: {default: 1, min: 1}}, group: size, line: 385}
      other-species: {name: Another species, check: -10, line: 385}
      missing-materials: {name: Materials missing, check: -3 * missing, settings: {missing: {name: Materials missing, default: 1, min: 0}}, line: 386}
    tasks:
      disguise:
        name: Pass in disguise
        opposed: Sense Motive or Spot
        line: 382
        reading: The observer rolls, and the skill is complex, as its entry says and the summary does not.
        conflict: yes

  forage-food:
    name: Forage Food
    ability: Ins or Wis
    kind: [learned, trade-related]
    line: 393
    note: Gains from Cook, Weave and Woodwork.
    retry: no
    meanings:
      critical-success: plenty of food
      success: some food
      partial: a morsel
      failure: nothing
      critical-failure: bad food adds 2 hunger
    tasks:
      forage:
        name: Forage for a day
        tally: {hunger_relieved: "if(critical_success, ability_score, if(success, ability_score / 2, partial - 2 * critical_failure))"}
        line: 397

  forge-copy:
    name: Forge Copy
    ability: Dex or Int
    kind: [learned, complex, trade-related]
    line: 407
    note: Gains from Illustrate.
    retry: no
    meanings:
      critical-success: a superb copy
      success: a good copy
      partial: a flawed copy
      failure: a poor copy
      critical-failure: a botched copy
    conditions:
      unknown-language: {name: An unknown language, dc: 3 * complexity, settings: {complexity: {default: 1, min: 1}}, line: 414}
    tasks:
      forge: {name: Forge a copy, tally: {dc_to_detect: copy_quality}, line: 411}
      pass-forgery: {name: Forge a copy and pass it off, procedure: pass-forgery, line: 415}

  handle-animal:
    name: Handle Animal
    ability: Ins or Wis
    kind: [learned, complex, against-will]
    line: 421
    note: Wild animals are immune.
    dc: will + instinct / 2
    settings:
      instinct: {default: 6, min: 0, note: The animal's Instinct score.}
    meanings:
      critical-success: "it obeys, at +1"
      success: it obeys
      partial: "it obeys, at -1"
      failure: it does not understand
      critical-failure: "it is annoyed, and the day's DCs rise by 1"
    conditions:
      annoyed: {name: After a critical failure that day, dc: botches, settings: {botches: {name: Critical failures, default: 1, min: 0}}, line: 433}
    tasks:
      command-animal: {name: Command a tame animal, line: 425, reading: Only Instinct is halved.}
      keep-commanding: {name: Repeat a command until it is obeyed, procedure: keep-trying, line: 433}

  heal:
    name: Heal
    ability: Int or Wis
    kind: [learned, complex]
    line: 435
    tasks:
      tend-wounds:
        name: Tend wounds
        dc: 5 + wounds - hours
        retry: no
        settings:
          wounds: {default: 4, min: 0, note: The patient's total wounds.}
          hours: {default: 1, min: 0, unit: hours}
        meanings:
          critical-success: 5 more minor wounds heal
          success: 3 more minor wounds heal
          partial: "1 more minor wound heals, unless the patient is larger"
          failure: nothing heals
          critical-failure: a new minor wound
        tally: {minor_wounds_healed: "if(critical_success, 5, if(success, 3, partial - critical_failure))"}
        line: 440
      stabilize:
        name: Stop someone bleeding out
        dc: 5
        conditions:
          larger: {name: A larger patient, dc: sizes_larger, settings: {sizes_larger: {default: 1, min: 1}}, group: size, line: 442}
          smaller: {name: A smaller patient, dc: -sizes_smaller, settings: {sizes_smaller: {default: 1, min: 1}}, group: size, line: 442}
        shared: yes
        line: 442

  persuade:
    name: Persuade
    ability: Wis or Cha
    kind: [learned, trade-related]
    line: 450
    reading: It takes Wisdom or Charisma, as its entry says; the summary has Charisma alone.
    conflict: yes
    note: Gains from Act, Dance (court), Instrument, Sing and Speech.
    retry: no
    meanings:
      critical-success: "persuaded, and your reputation rises"
      success: persuaded
      partial: they will think about it
      failure: they disagree
      critical-failure: they are insulted
    conditions:
      reputation: {name: "Reputation, when using Wisdom", check: reputation_level, settings: {reputation_level: 1}, line: 457}
    tasks:
      persuade: {name: Persuade someone, opposed: Sense Motive, line: 454}

  pick-lock:
    name: Pick Lock
    ability: Dex
    kind: [learned, complex]
    line: 76
    tasks:
      pick-lock: {name: Pick a lock, line: 76, note: The rulebook lists this skill but never describes it.}

  pick-pocket:
    name: Pick Pocket
    ability: Dex or Int
    kind: [learned, complex]
    line: 464
    reading: It takes Dexterity or Intelligence, as its entry says; the summary has Dexterity alone.
    conflict: yes
    meanings:
      critical-success: the item and another
      success: the item
      partial: a random item
      failure: nothing
      critical-failure: you are noticed
    conditions:
      small-item:
        name: An item smaller than you
        dc: -reduction
        settings: {reduction: {min: 0, note: How far the referee lowers the DC for the item's size.}}
        line: 471
    tasks:
      pick-pocket: {name: Pick a pocket, opposed: Spot, line: 468}

  ride:
    name: Ride
    ability: Agi, Ins or Wis
    kind: [learned, hindered]
    line: 478
    dc: (mount_agility + mount_instinct) / 2
    settings:
      mount_agility: {default: 8, min: 0}
      mount_instinct: {default: 6, min: 0}
    meanings:
      critical-success: "you ride, and act freely"
      success: you ride
      partial: "you ride, at -1 to other rolls"
      failure: you fall off
      critical-failure: "you fall off, and the next try is at -1"
    conditions:
      busy: {name: Doing something else, dc: +3, line: 482}
      willing: {name: A willing mount, dc: -10, line: 485}
    tasks:
      ride: {name: Ride a mount, conditions: {thrown: {name: After a critical failure, check: -1, line: 490}}, line: 482}
      remount: {name: Remount until you stay on, procedure: remount, line: 490}

  swim:
    name: Swim
    ability: Str or Agi
    kind: [learned, limited]
    line: 492
    reading: The skill is limited, as its entry says and the summary does not.
    conflict: yes
    meanings:
      critical-success: full speed
      success: half speed
      partial: you tread water
      failure: you begin to sink
      critical-failure: "you thrash, and the next DC rises by 1"
    conditions:
      thrashing: {name: After a critical failure, dc: +1, line: 504}
    tables:
      waters: [calm-water, rough-water, rapids, ocean-waves, stormy-water, waterfall, whirlpool]
    tasks:
      calm-water: {name: Swim in still water, dc: 5, shared: yes, line: 499}
      rough-water: {name: Swim in rough water, dc: 8, shared: yes, line: 499}
      rapids: {name: Swim in rapids, dc: 13, line: 499}
      ocean-waves: {name: Swim in large ocean waves, dc: 15, line: 499}
      stormy-water: {name: Swim in a stormy ocean, dc: 18, shared: yes, line: 499}
      waterfall: {name: Swim against a waterfall's pull, dc: 20, line: 499}
      whirlpool: {name: Swim in a whirlpool, dc: 25, line: 499}
      long-swim: {name: Swim all the way across, dc: water_dc, settings: {water_dc: {default: 8, min: 0}}, procedure: long-swim, line: 500}

  track:
    name: Track
    ability: Ins, Int or Wis
    kind: [learned, trade-related]
    line: 506
    note: Gains from Cook.
    meanings:
      critical-success: tracks and their exact direction
      success: tracks and a rough direction
      partial: "tracks, but no direction"
      failure: no tracks
      critical-failure: the wrong tracks
    tasks:
      track: {name: Follow tracks, line: 510, note: The referee sets the DC by the quarry's size and weight.}

  # Trade skills. The summary does not mark dancing and singing as complex, so they are not.

  act:
    name: Act
    ability: Wis or Cha
    kind: [trade, complex, hindered]
    line: 89
    tasks:
      act:
        name: Act a part
        kind: performance
        line: 531
        reading: &stages The DCs begin at fine, and a miss counts stages down from the highest that your skill value reaches.

  dance-wild:
    name: Dance (wild)
    ability: Agi
    kind: [trade, hindered]
    line: 90
    tasks:
      wild-dance: {name: Dance a wild dance, kind: performance, line: 531, reading: *stages}

  dance-court:
    name: Dance (court)
    ability: Cha
    kind: [trade, hindered]
    line: 91
    tasks:
      court-dance: {name: Dance a court dance, kind: performance, line: 531, reading: *stages}

  illustrate:
    name: Illustrate
    ability: Dex or Int
    kind: [trade, complex]
    line: 86
    tasks:
      draw: {name: Draw or paint, kind: performance, line: 531, reading: *stages}

  instrument:
    name: Instrument
    ability: Dex or Cha
    kind: [trade, complex]
    line: 92
    tasks:
      play: {name: Play an instrument, kind: performance, line: 531, reading: *stages}

  sing:
    name: Sing
    ability: Cha
    kind: [trade]
    line: 93
    tasks:
      sing: {name: Sing, kind: performance, line: 531, reading: *stages}

  speech:
    name: Speech
    ability: Cha
    kind: [trade, complex]
    line: 94
    tasks:
      give-speech: {name: Give a speech, kind: performance, line: 531, reading: *stages}

  cook:
    name: Cook
    ability: Dex or Int
    kind: [trade, complex]
    line: 85
    tasks:
      cook: {name: Cook a meal, kind: craft, line: 548}

  smith:
    name: Smith
    ability: Dex
    kind: [trade, complex]
    line: 95
    tasks:
      work-metal: {name: Make an object of metal, kind: craft, line: 548}

  stonework:
    name: Stonework
    ability: Dex
    kind: [trade, complex]
    line: 96
    tasks:
      work-stone: {name: Make an object of stone, kind: craft, line: 548}

  weave:
    name: Weave
    ability: Dex
    kind: [trade, complex]
    line: 97
    tasks:
      weave: {name: Weave an object, kind: craft, line: 548}

  woodwork:
    name: Woodwork
    ability: Dex
    kind: [trade, complex]
    line: 98
    tasks:
      work-wood: {name: Make an object of wood, kind: craft, line: 548}

  fish:
    name: Fish
    ability: Dex or Int
    kind: [trade, complex]
    line: 87
    tasks:
      fish: {name: Catch fish, line: 87, note: The rulebook lists this trade but never describes it.}

  # Knowledge skills

  knowledge-nature:
    name: Knowledge (nature)
    ability: Ins or Int
    kind: [learned, trade-related, query, regional]
    line: 104
    note: Gains from Cook, Stonework, Weave and Woodwork.
    tasks:
      nature: {name: Know a region's nature, line: 585}

  knowledge-geography:
    name: Knowledge (geography)
    ability: Int
    kind: [learned, complex, intellectual, trade-related, query, regional]
    line: 105
    note: Gains from Smith and Stonework.
    tasks:
      geography: {name: Know a region's geography, line: 585}

  knowledge-region:
    name: Knowledge (region)
    ability: Int
    kind: [learned, complex, intellectual, query, regional]
    line: 103
    tasks:
      region-politics: {name: Know a region's politics, line: 106}
      region-myths: {name: Know a region's myths, line: 107}
      region-factions: {name: Know a region's factions, line: 108}
      region-history: {name: Know a region's history, line: 109}
      region-religions: {name: Know a region's religions, line: 110}

  knowledge-race:
    name: Knowledge (race)
    ability: Int
    kind: [learned, complex, intellectual, query]
    line: 111
    conditions:
      same-species: {name: Another race of your species, check: -1, group: race, line: 605}
      known-species: {name: A known species, check: -3, group: race, line: 607}
      hostile-species: {name: A hostile species, check: -5, group: race, line: 609}
      unknown-species: {name: An unknown or mythical species, check: -10, group: race, line: 611}
    tasks:
      race-politics: {name: Know a race's politics, line: 112}
      race-myths: {name: Know a race's myths, line: 113}
      race-factions: {name: Know a race's factions, line: 114}
      race-history: {name: Know a race's history, line: 115}
      race-religions: {name: Know a race's religions, line: 116}

  knowledge-magic:
    name: Knowledge (magic)
    ability: Ins, Int or Wis, by sphere
    kind: [learned, complex, query]
    line: 118
    conditions:
      other-sphere: {name: A sphere other than your own, check: -5, line: 615}
    tasks:
      arcane: {name: Know arcane magic, line: 121, note: "Arcanum, force, illusion and enchantment."}
      elemental: {name: Know elemental magic, line: 126, note: "Fire, water, earth and air."}
      light: {name: Know the magic of light, line: 131, note: "Protection, judgement, restoration and divination."}
      distortion: {name: Know the magic of distortion, line: 136, note: "Necromantic, daemonic, shadow and blood."}
      spirit: {name: Know spirit magic, line: 141, note: "Lunar, solar, fey, soul, plant and guidance."}

procedures:
  long-balance:
    name: Balance all the way across
    line: 157
    reading: A failure ends the crossing, since the rulebook does not say how to get back up.
    settings:
      distance: {default: 12, min: 1, unit: tiles}
      speed: {default: 6, min: 2, unit: tiles, note: The length of a full move.}
    counters: {covered: 0}
    then:
      - {when: critical_success, add: {covered: speed}}
      - {when: success, add: {covered: speed / 2}}
      - {when: partial}
      - {when: critical_failure, end: fall}
      - {end: hanging}
    ends:
      success: covered >= distance
    meanings: {hanging: you slip off and hang on}

  long-climb:
    name: Climb all the way up
    line: 199
    settings:
      distance: {default: 12, min: 1, unit: tiles}
      speed: {default: 6, min: 2, unit: tiles, note: The length of a full move.}
    counters: {height: 0}
    then:
      - {when: critical_success, add: {height: speed}}
      - {when: success, add: {height: speed / 2}}
      - {when: partial}
      - {when: critical_failure, end: fall, tally: {tiles_fallen: height}}
      - {set: {height: "max(0, height - slip)"}}
    ends:
      success: height >= distance

  long-swim:
    name: Swim all the way across
    line: 500
    reading: The rulebook has no rule for drowning, so the swimmer has a number of rounds to get across.
    settings:
      distance: {default: 12, min: 1, unit: tiles}
      speed: {default: 6, min: 2, unit: tiles, note: The length of a full move.}
      rounds: {default: 6, min: 1}
    counters: {covered: 0, swum: 0, thrashed: 0}
    harder: thrashed
    then:
      - {when: critical_success, add: {covered: speed, swum: 1}, set: {thrashed: 0}}
      - {when: success, add: {covered: speed / 2, swum: 1}, set: {thrashed: 0}}
      - {when: partial, add: {swum: 1}, set: {thrashed: 0}}
      - {add: {swum: 1}, set: {thrashed: critical_failure}, tally: {rounds_sinking: 1}}
    ends:
      success: covered >= distance
      failure: swum >= rounds

  keep-searching:
    name: Search again and again
    note: Each partial success makes later tries easier by 1, and each critical failure harder by 1.
    line: 299
    settings:
      tries: {default: 3, min: 1}
    counters: {tried: 0, shift: 0}
    harder: shift
    then:
      - {when: margin >= 0, end: success}
      - {add: {tried: 1, shift: critical_failure - partial}}
    ends:
      failure: tried >= tries

  keep-trying:
    name: Keep trying
    note: Ends at the first partial success or better. Each critical failure makes later tries harder by 1.
    line: 375
    settings:
      tries: {default: 3, min: 1}
    counters: {tried: 0, botched: 0}
    harder: botched
    then:
      - {when: margin >= 0, end: success}
      - {when: partial, end: partial}
      - {add: {tried: 1, botched: critical_failure}}
    ends:
      failure: tried >= tries

  remount:
    name: Remount until you stay on
    note: Ends at the first partial success or better. A critical failure makes the next try harder by 1.
    line: 490
    settings:
      tries: {default: 3, min: 1}
    counters: {tried: 0, shaken: 0}
    harder: shaken
    then:
      - {when: margin >= 0, end: success}
      - {when: partial, end: partial}
      - {add: {tried: 1}, set: {shaken: critical_failure}}
    ends:
      failure: tried >= tries

  pass-forgery:
    name: Forge a copy and pass it off
    note: The forger's roll sets the DC that a reader must meet to detect the copy.
    line: 415
    settings:
      reader_skill: {default: 5, note: The skill value of whoever inspects the copy.}
    counters: {copy_dc: 0}
    steps:
      forge:
        then:
          - {set: {copy_dc: copy_quality}, next: inspect}
      inspect:
        dc: copy_dc
        bonus: reader_skill
        then:
          - {when: margin >= 0, end: detected}
          - {end: success}
