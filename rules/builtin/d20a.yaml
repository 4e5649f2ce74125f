extends: d20
name: d20 Advanced
about: The Science skill of d20 Advanced, whose modifiers are counted Bonuses and penalties. The level is the power level.

dice: d20
bonus: ranks + ability + misc
max_ranks: max(0, level + 10 - ability)
ties: lose
take10: not stress
take20: not stress and not contest
passive: no

# Bonuses and penalties cancel, and what is left is worth points (modifier and aid) or further dice (roll).
modifier: bonuses_less_penalties
aid: {dc: aid_dc, bonus: gained_points}
roll:
  by: if(net != 0 and steps == dice, net, 0)
  -3: 4{new_roll}kl1
  -2: 3{new_roll}kl1
  -1: 2{new_roll}kl1
  0: new_roll
  1: 2{new_roll}kh1
  2: 3{new_roll}kh1
  3: 4{new_roll}kh1

settings:
  bonuses: {default: 0, min: 0, note: How many Bonuses the check has.}
  penalties: {default: 0, min: 0, note: How many penalties the check has.}
  steps:
    choices: [points, dice]
    default: points
    standing: assumed
    note: "Bonuses and penalties cancel one for one, and at most three count: as points or, where the steps are dice, as one more d20 each."
  one_step: {default: 2, min: 0, standing: assumed, note: One Bonus or penalty is worth 2 points.}
  two_steps: {default: 5, min: 0, standing: assumed, note: Two Bonuses or penalties are worth 5 points.}
  three_steps: {default: 10, min: 0, standing: assumed, note: Three Bonuses or penalties are worth 10 points.}
  aid_dc: {default: 10, standing: assumed, note: A helper must make DC 10.}

values:
  own_net: bonuses - penalties
  earned: 0 # Bonuses won by an earlier step of a procedure
  net: own_net + helped + earned
  own_points: {by: own_net, -3: -three_steps, -2: -two_steps, -1: -one_step, 0: 0, 1: one_step, 2: two_steps, 3: three_steps}
  net_points: {by: net, -3: -three_steps, -2: -two_steps, -1: -one_step, 0: 0, 1: one_step, 2: two_steps, 3: three_steps}
  bonuses_less_penalties: if(own_net != 0 and steps == points, own_points, 0)
  gained_points: if(steps == points, net_points - own_points, 0)

builds:
  trained: {ranks: "max(0, max_ranks - 5)"}
  specialist: {ranks: "max(0, max_ranks - misc)"}

sources:
  dice: {standing: inherited, note: The die is from the game's wiki.}
  bonus: {standing: inherited, note: Any skill may be used untrained.}
  max_ranks: {standing: inherited, note: Ranks and ability together are at most the power level + 10.}
  take10: {standing: stated, line: 49, note: That danger or distraction bars it is inherited.}
  take20: {standing: stated, line: 50, note: "Only for research, care and reviving."}
  passive: {standing: stated, note: The rulebook has no passive checks.}
  aid: {standing: assumed, note: "The rulebook has no rule for helpers, so each who succeeds gives one Bonus."}
  ties: {standing: assumed, note: "The rulebook has no contests, so the actor loses a tie."}
  ladder: {standing: assumed, note: "The rulebook names no difficulties, so the ladder is that of plain d20."}
  builds: {standing: assumed, note: "The builds are stock characters of Oddsmith's own, not part of any rulebook."}

kinds:
  craft:
    take20: no
    meanings: {failure: the materials are wasted}
    values: {pace: 1}
    conditions:
      no-tools: {name: No proper tools, add: {penalties: 2}, line: 49}
      half-time: {name: Fast work in half the time, add: {penalties: 2, pace: 1}, group: fast-work, line: 59}
      quarter-time: {name: Fast work in a quarter of the time, add: {penalties: 3, pace: 3}, group: fast-work, line: 59}
  any-complexity:
    settings:
      craft_dc: {default: 20, min: 15, line: 18, note: "15 for a simple item, 20 moderate, 25 complex, 30 advanced."}
    values:
      craft_hours: {by: craft_dc, 15: 1, 20: 12, 25: 24, 30: 60}
  question:
    retry: no
    conditions:
      better-source: {name: With a better source of information, retry: yes, line: 44}
  research: # allows taking 20 although there are no retries
    take20: not stress and not contest
  medicine:
    take20: no
    retry: no
    conditions:
      no-equipment: {name: No medical equipment, add: {penalties: 2}, line: 52}
  treatment:
    conditions:
      diagnosed: {name: After a successful diagnosis, add: {bonuses: 1}, line: 35}
  on-oneself:
    conditions:
      self: {name: Treating yourself, check: -5, line: 53, reading: "Five points, as printed, and not a count of penalties."}
  care:
    outcomes: {three-bonuses: 10.., two-bonuses: 5..9, success: 0..4, failure: ..-1}
    meanings: {three-bonuses: the patient gains 3 Bonuses, two-bonuses: the patient gains 2 Bonuses, success: the patient gains 1 Bonus}
    tally:
      patient_bonuses: {by: margin, -1: 0, 0: 1, 5: 2, 10: 3}

skills:
  science:
    name: Science
    ability: Int
    line: 8
    tables:
      chemicals: [simple-chemical, moderate-chemical, complex-chemical, advanced-chemical]
      questions: [easy-question, basic-question]
    tasks:
      simple-chemical: {name: Make a simple chemical, kind: craft, dc: 15, tally: {minutes: 60 / pace}, shared: yes, line: 19}
      moderate-chemical: {name: Make a moderate chemical, kind: craft, dc: 20, tally: {hours: 12 / pace}, line: 20}
      complex-chemical: {name: Make a complex chemical, kind: craft, dc: 25, tally: {hours: 24 / pace}, line: 21}
      advanced-chemical: {name: Make an advanced chemical, kind: craft, dc: 30, tally: {hours: 60 / pace}, line: 22}
      explosive:
        name: Make an explosive
        kind: [craft, any-complexity]
        dc: craft_dc
        tally: {minutes: 60 * craft_hours / pace}
        line: 24
      craft-with-retries:
        name: Craft anew after each failure
        kind: [craft, any-complexity]
        dc: craft_dc
        procedure: retry
        tally: {minutes: 60 * craft_hours / pace, wasted_batches: not success}
        line: 43
      extended-craft:
        name: Craft as an extended check
        kind: [craft, any-complexity]
        dc: craft_dc
        procedure: extended
        line: 55

      easy-question: {name: Answer an easy question, kind: [question, research], dc: 10, line: 32, note: Taking 20 needs thorough research.}
      basic-question: {name: Answer a basic question, kind: [question, research], dc: 15, shared: yes, line: 32, note: Taking 20 needs thorough research.}
      difficult-question:
        name: Answer a difficult question
        kind: [question, research]
        dc: 20 + obscurity
        settings:
          obscurity: {default: 0, min: 0, max: 10, note: Difficult questions run from DC 20 to 30.}
        line: 32
        note: Taking 20 needs thorough research.

      diagnose: {name: Diagnose, kind: [medicine, on-oneself], dc: 10, meanings: {success: treatment may gain 1 Bonus}, line: 35}
      provide-care:
        name: Provide care
        kind: [medicine, treatment, on-oneself, care]
        dc: 15
        take20: not stress
        conditions:
          many-patients: {name: Several patients at once, min_ranks: patients, settings: {patients: {default: 2, min: 1}}, line: 36}
        line: 36
      revive: {name: Revive the stunned or unconscious, kind: [medicine, treatment], dc: 15, take20: not stress, retry: yes, line: 37}
      stabilize: {name: Stabilize the dying, kind: [medicine, treatment], dc: 15, shared: yes, retry: yes, line: 38}
      treat-disease: {name: Treat disease, kind: [medicine, treatment, on-oneself, care], dc: 15, tally: {minutes: 10}, line: 39}
      treat-poison: {name: Treat poison, kind: [medicine, treatment, on-oneself, care], dc: 15, line: 40}
      surgery:
        name: Perform surgery
        kind: [medicine, treatment]
        dc: 15 + intricacy
        settings:
          intricacy: {default: 0, min: 0, note: "0 for a routine operation, 15 or more for the heart or brain."}
        line: 41
        reading: The DC may pass 30, as the text says, though its heading stops there.
        conflict: yes
      diagnose-and-treat:
        name: Diagnose, then treat
        kind: [medicine, on-oneself, care]
        dc: 15
        procedure: diagnose-and-treat
        line: 35
      extended-treatment:
        name: Treat a hard case as an extended check
        kind: [medicine, treatment, on-oneself]
        procedure: extended
        line: 56

  technology:
    name: Technology
    line: 24
    tasks:
      detonator: {name: Make a detonator, line: 24}

  general:
    name: Any skill
    tasks:
      buy-materials:
        name: Buy crafting materials (Wealth check)
        kind: any-complexity
        dc: craft_dc - 10
        bonus: misc
        take10: no
        take20: no
        line: 15
        note: An optional rule. Give the Wealth bonus as the whole bonus, in place of a character.
      patient-check:
        name: Recuperate or resist under care
        bonus: ability + misc
        take10: no
        take20: no
        conditions:
          tended:
            name: Tended by a physician
            add: {bonuses: care_bonuses}
            note: One Bonus if the physician succeeds, two if by 5 or more, and three if by 10 or more.
            settings:
              care_bonuses: {default: 1, min: 1, max: 3, note: "1 for a success, 2 for one by 5 or more, 3 by 10 or more."}
            line: 36
        line: 36

  athletics:
    name: Athletics
    ability: Str
    standing: inherited
    take20: no
    outcomes: {success: 0.., stall: -4..-1, fall: ..-5}
    meanings: {stall: no progress}
    tables:
      walls: [ladder, rope-and-wall, knotted-rope, ledges, tree, bare-rope, narrow-holds, brick-wall, overhang]
    tasks:
      ladder: {name: Climb a ladder, dc: 0}
      rope-and-wall: {name: Climb a knotted rope against a wall, dc: 5}
      knotted-rope: {name: Climb a knotted rope, dc: 10, shared: yes}
      ledges: {name: Climb ledges, dc: 10}
      tree: {name: Climb a tree, dc: 15, shared: yes}
      bare-rope: {name: Climb a bare rope, dc: 15}
      narrow-holds: {name: Climb by narrow holds, dc: 20}
      brick-wall: {name: Climb a brick wall, dc: 25, shared: yes}
      overhang: {name: Climb an overhang, dc: 25, shared: yes}

procedures:
  extended:
    settings:
      successes: {standing: assumed, note: "The rulebook gives no number of successes for an extended check, so it is 5."}
      failures: {line: 55}

  diagnose-and-treat:
    name: Diagnose, then treat
    note: A successful diagnosis gives the treatment one Bonus.
    line: 35
    counters: {diagnosis: 0}
    values: {earned: diagnosis}
    steps:
      diagnose:
        dc: 10
        then:
          - {when: success, set: {diagnosis: 1}, next: treat}
          - {next: treat}
      treat:
        harder: if(helpers > 0, 0, -gained_points) # with helpers, the aid rule adds these points
        then:
          - {when: margin >= 0, end: success}
          - {end: failure}
