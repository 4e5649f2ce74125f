skills:
  bluff:
    name: Bluff
    ability: Cha
    line: 216
    kind: reputation
    take20: no
    passive: no
    tables:
      innuendo: [simple-innuendo, complex-innuendo, hidden-conversation]
      pantomime: [pantomime, pantomime-other]
      enchantments: [sense-domination, sense-enchantment]
    tasks:
      lie:
        name: Tell a lie
        kind: lie
        opposed: Bluff
        line: 229
        shared: yes
        conditions:
          again: {name: After a failed lie on the subject, check: -8, line: 295}
          doubted: {name: After failing to pass as a native, dc: +4, line: 1219}
      keep-lying: {name: Lie until believed, kind: lie, procedure: repeat-lie, opposed: Bluff, line: 295}
      discern-lie:
        name: See through a lie
        opposed: Bluff
        line: 229
        shared: yes
        note: Count the lie's believability in the liar's bonus. A listener who does not roll wins a tie.
        passive: yes
        ties: if(rolled, lose, win)
      browbeat:
        name: Browbeat or intimidate
        kind: repeated-threat
        opposed: Bluff or Will save
        line: 230
        shared: yes
        outcomes: {success: 0.., failure: -4..-1, backfire: ..-5}
        meanings: {success: the target cooperates for a while, backfire: the target deceives or hinders you}
        tally: {minutes: "if(success, 10 * 1d6, 0)"}
      keep-browbeating:
        name: Browbeat until it works
        procedure: retry
        opposed: Bluff or Will save
        line: 295
        settings: {step: {default: 5}}
      demoralize: {name: Demoralize, kind: [demoralize, repeated-threat], opposed: Bluff or Will save, line: 231, shared: yes}
      keep-demoralizing:
        name: Demoralize until it works
        kind: demoralize
        procedure: retry
        opposed: Bluff or Will save
        line: 295
        settings: {step: {default: 5}}
      demoralize-group:
        name: Demoralize a group (mass)
        kind: [demoralize, repeated-threat]
        opposed: the group's best Bluff or Will save
        line: 232
        reading: The +2 for each further target goes to those who resist.
        harder: 2 * (targets - 1)
        settings: {targets: {default: 3, min: 1}}
      sow-terror:
        name: Sow terror from hiding
        kind: demoralize
        procedure: lurk-and-scare
        opposed: Bluff or Will save
        line: 297
        settings: {stealth_ranks: {default: 5, min: 0, from: {ranks: stealth}}}
        requires: {needs 5 ranks in Stealth: stealth_ranks >= 5}
      elicit:
        name: Elicit information
        opposed: Bluff
        line: 233
        reading: The modifiers for sensitivity are penalties on your check, though the text says that they change the DC.
        conflict: yes
        conditions:
          trivial: {name: A trivial fact, check: 0, group: sensitivity, line: 266}
          significant: {name: A significant fact, check: -5, group: sensitivity, line: 267}
          secret: {name: A secret, check: -10, group: sensitivity, line: 268}
          top-secret: {name: A closely guarded secret, check: -20, group: sensitivity, line: 269}
          silent: {name: The target refuses to talk, vs_roll: 20, line: 271}
      feint: {name: Feint in combat, kind: feint, dc: feint_dc, line: 234, shared: yes}
      feint-group:
        name: Feint against several foes
        kind: feint
        dc: feint_dc + 2 * (targets - 1)
        line: 273
        reading: The +2 for each further foe is added to the DC.
        min_ranks: 8
        settings: {targets: {default: 2, min: 2}}
      create-diversion:
        name: Create a diversion to hide
        opposed: Bluff
        line: 1172
        shared: yes
        standing: assumed
        note: Kirthfinder gives a diversion no DC, so it is a contest like any other bluff.
      gamble:
        name: Win at poker or a like game
        opposed: Bluff
        line: 224
        standing: assumed
        note: Kirthfinder gives games of bluff no DC, so the players make a contest of it.
      simple-innuendo: {name: Pass a simple message by innuendo, kind: innuendo, dc: 15, line: 235, shared: yes}
      complex-innuendo: {name: Pass a complex message by innuendo, kind: innuendo, dc: 20, line: 236, shared: yes}
      hidden-conversation: {name: Hold a whole conversation by innuendo, kind: innuendo, dc: 30, line: 237}
      hint-past-listener:
        name: Pass a hint with someone listening
        kind: innuendo
        procedure: hint-and-intercept
        dc: message_dc
        line: 275
        ties: win
        settings: {message_dc: {default: 15, min: 15, note: "15 if simple, 20 if complex, 30 for a conversation."}}
      intercept-innuendo:
        name: Intercept a hidden message
        opposed: Bluff
        line: 279
        shared: yes
        outcomes: {understood: 5.., success: 0..4, failure: -4..-1, misled: ..-5}
        meanings: {success: "you know that there is a message, but not what", misled: you may infer something false}
        conditions:
          missing-facts: {name: Missing background, check: -2 * facts, line: 279, settings: {facts: {default: 1, min: 1}}}
      pantomime: {name: Pantomime with a creature of your type, dc: 20, line: 238, take20: not stress}
      pantomime-other: {name: Pantomime with a creature of another type, dc: 30, line: 238, take20: not stress}
      sense-domination: {name: Sense that someone is dominated, dc: 15, line: 239, shared: yes}
      sense-enchantment: {name: Sense that someone is enchanted, dc: 25, line: 240, shared: yes}
      sense-motive:
        name: Sense the motive of someone not bluffing
        dc: 15 + target_wisdom
        line: 241
        shared: yes
        settings: {target_wisdom: {name: Target's Wisdom modifier, default: 0, note: The other's Wisdom modifier.}}
      sense-hidden-motive: {name: Sense the motive of someone bluffing, opposed: Bluff, line: 242, passive: yes, ties: "if(rolled, lose, win)"}
      look-dangerous:
        name: Look dangerous
        opposed: Bluff
        line: 291
        note: Always passive. It works on anyone whose bonus is lower than yours.
        roll: 10
        vs_roll: 10
        take10: yes
        passive: yes
        conditions:
          sized-up: {name: The onlooker makes an active check, vs_roll: new_roll, line: 291}

kinds:
  lie:
    conditions:
      eager: {name: The target wants to believe, check: +5, line: 247}
      believable: {name: A believable lie, check: 0, group: believability, line: 248}
      unlikely: {name: An unlikely lie, check: -5, group: believability, line: 249}
      far-fetched: {name: A far-fetched lie, check: -10, group: believability, line: 250}
      impossible: {name: An impossible lie, check: -20, group: believability, line: 251}
      drunk: {name: A drunk or impaired target, check: +5, line: 252}
      proof: {name: Convincing proof, check: proof_bonus, line: 253, settings: {proof_bonus: {default: 10, min: 0, max: 10}}}

  repeated-threat:
    conditions:
      tried-before: {name: Tried already this hour, dc: 5 * earlier_tries, line: 295, settings: {earlier_tries: {default: 1, min: 1}}}

  demoralize:
    take10: yes
    outcomes: {cowering: 20.., panicked: 15..19, frightened: 10..14, success: 0..9, failure: ..-1}
    meanings: {success: the target is shaken}
    conditions:
      size:
        name: Your size
        check: size_modifier
        line: 257
        settings: {size_modifier: {default: 1, note: As for CMB. Count the target's own in its bonus.}}

  innuendo:
    outcomes: {success: 0.., failure: -4..-1, garbled: ..-5}
    meanings: {garbled: the wrong message gets across}

  feint:
    settings:
      cmd: {default: 15, min: 0}
      foe_bluff: {default: 0, min: 0, note: "The foe's Bluff bonus, or 0 if untrained."}
    values:
      feint_dc: if(foe_bluff > 0, max(cmd, 10 + foe_bluff), cmd)

procedures:
  repeat-lie:
    name: Lie, and lie again
    reading: Every try after the first is at -8; the penalty does not grow.
    line: 295
    settings:
      tries: {default: 3, min: 1}
    counters: {tried: 0}
    harder: if(tried > 0, 8, 0)
    then:
      - {when: success, end: success}
      - {add: {tried: 1}}
    ends:
      failure: tried >= tries

  lurk-and-scare:
    name: Lurk, then demoralize
    note: Your Stealth must first beat the victim's Perception by 5.
    line: 297
    settings:
      stealth_bonus: {default: 10, note: Your Stealth bonus.}
      perception_bonus: {default: 3, note: The victim's Perception bonus.}
    steps:
      lurk:
        bonus: stealth_bonus
        vs: perception_bonus
        then:
          - {when: margin >= 5, next: scare}
          - {end: no-opening}
      scare:
        then:
          - {when: success, end: success}
          - {end: failure}
    meanings: {no-opening: you are not hidden well enough to try}

  hint-and-intercept:
    name: Send a hint past a listener
    reading: The listener's contest is a fresh roll, and the listener must win it outright.
    line: 279
    settings:
      listener_bonus: {default: 5, note: The listener's Bluff bonus.}
    steps:
      send:
        then:
          - {when: success, next: listen}
          - {when: margin >= -4, end: failure}
          - {end: garbled}
      listen:
        vs: listener_bonus
        then:
          - {when: success, end: success}
          - {when: margin >= -4, end: suspected}
          - {end: intercepted}
    meanings:
      suspected: "it gets across, but the listener knows that something was said"
      intercepted: the listener understands it too
      garbled: the wrong message gets across
