skills:
  bluff:
    name: Bluff
    ability: Cha
    line: 58
    take20: no
    tables:
      messages: [simple-innuendo, complex-innuendo]
    tasks:
      lie:
        name: Tell a lie
        opposed: Sense Motive
        shared: yes
        conditions:
          eager: {name: The target wants to believe, check: +5}
          believable: {name: A believable lie, check: 0, group: believability}
          unlikely: {name: An unlikely lie, check: -5, group: believability}
          far-fetched: {name: A far-fetched lie, check: -10, group: believability}
          impossible: {name: An impossible lie, check: -20, group: believability}
          drunk: {name: A drunk or impaired target, check: +5}
          proof: {name: Convincing proof, check: proof_bonus, settings: {proof_bonus: {default: 10, min: 0, max: 10}}}
          again: {name: After a failed lie to the same target, check: -10}
      create-diversion:
        name: Create a diversion to hide
        opposed: Sense Motive
        shared: yes
        reading: The core rules name no opposing skill for a diversion, so it is the usual one for Bluff.
      feint:
        name: Feint in combat
        dc: if(foe_sense_motive > 0, 10 + max(bab + target_wis, foe_sense_motive), 10 + bab + target_wis)
        shared: yes
        settings:
          bab: {default: 5, min: 0, note: The foe's base attack bonus.}
          target_wis: {name: Target's Wisdom modifier, default: 0, note: The foe's Wisdom modifier.}
          foe_sense_motive: {name: Foe's Sense Motive, default: 0, min: 0, note: "The foe's Sense Motive bonus, or 0 if untrained."}
        conditions:
          nonhumanoid: {name: A foe that is not humanoid, check: -4, group: foe}
          animal: {name: A foe of animal intelligence, check: -8, group: foe}
      simple-innuendo: {name: Pass a simple message by innuendo, kind: innuendo, dc: 15, shared: yes}
      complex-innuendo: {name: Pass a complex message by innuendo, kind: innuendo, dc: 20, shared: yes}

kinds:
  innuendo:
    outcomes: {success: 0.., failure: -4..-1, garbled: ..-5}
    meanings: {garbled: the wrong message gets across}
