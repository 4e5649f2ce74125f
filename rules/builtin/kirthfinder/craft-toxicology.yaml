skills:
  craft-toxicology:
    name: Craft (Toxicology)
    ability: Int
    line: 1593
    passive: no
    tasks:
      administer-poison:
        name: Administer poison
        kind: by-poison
        opposed: Fortitude save
        modifier: poison_dc - 20
        line: 1612
        note: Your result is the victim's save DC.
      apply-poison:
        name: Apply poison to a weapon
        dc: 10
        take10: ranks >= 10
        take20: no
        meanings: {failure: you must save against your own poison}
        conditions:
          skill-focus: {name: Skill Focus allows taking 10, take10: yes, line: 1616}
        line: 1605
        reading: Taking 10 needs 10 ranks or Skill Focus even when calm, but no class skill.
      concentrate-poison:
        name: Concentrate two doses of poison
        kind: by-poison
        dc: poison_dc
        meanings: {success: one dose that has +2 to its save DC and lasts half as long again}
        line: 1606
      identify-poison:
        name: Detect or identify a poison
        kind: by-poison
        dc: poison_dc
        outcomes: {identified: 5.., success: 0..4, failure: ..-1}
        meanings: {identified: you know exactly which poison it is, success: you know that it is poisonous}
        conditions:
          by-scent: {name: By scent, dc: +3, group: sense, line: 1620}
          by-sight: {name: By sight alone, dc: +4, group: sense, line: 1620}
          move-action: {name: As a move action, dc: +5, group: action, line: 1620}
          swift-action: {name: As a swift action, dc: +10, group: action, line: 1620}
          free-action: {name: As a free action, dc: +15, group: action, line: 1620}
        line: 1607
      diagnose-poison: {name: Identify the poison in a patient, kind: by-poison, dc: poison_dc, line: 822}
      distill-poison:
        name: Distill a poison
        kind: by-poison
        dc: poison_dc + 10
        take20: no
        outcomes: {success: 0.., failure: ..-1, exposed: roll == 1 and margin < 0}
        wins: [success]
        meanings: {exposed: you fail on a natural 1 and poison yourself}
        tally: {days: 1}
        line: 1608
      modify-poison:
        name: Change how a poison is delivered
        kind: by-poison
        dc: poison_dc + 5
        take20: no
        meanings: {failure: the poison is ruined}
        line: 1609
