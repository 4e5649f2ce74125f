skills:
  handle-animal:
    name: Handle Animal
    ability: Cha
    line: 679
    note: A trick takes a week to teach. Half of any training time is spent before the check, and the rest only if it succeeds.
    passive: no
    conditions:
      hurt-animal:
        name: Wounded or tired animal
        check: -animal_penalty
        line: 776
        reading: You take the same penalty as the animal does for its state.
        settings: {animal_penalty: {min: 0}}
      vermin: {name: "Vermin, or magical beast up to Int 3", dc: +4, group: creature, line: 781}
      elemental: {name: "Elemental, or magical beast of Int 4+", dc: +8, group: creature, line: 782}
      fey: {name: Fey or lycanthrope, dc: +12, group: creature, line: 783}
      plant: {name: Plant, dc: +16, group: creature, line: 784}
      ooze: {name: Ooze, dc: +20, group: creature, line: 785}
    tables:
      commands: [command-animal, push-animal]
      tricks: [teach-come, teach-down, teach-fetch, teach-heel, teach-perform, teach-roam, teach-seek, teach-stay, teach-work, teach-attack,
        teach-defend, teach-distract, teach-track]
      training: [train-labor, train-riding, train-performance, train-guarding, train-hunting, train-fighting, train-combat-riding]
      riding: [guide-with-knees, stay-in-saddle, control-war-mount, mount-as-cover, soft-fall, mounted-leap, spur-mount,
        control-untrained-mount, fast-mount, stand-on-mount, quick-turn]
    tasks:
      command-animal: {name: Command a tame animal, dc: 10, line: 686, shared: yes}
      push-animal: {name: Push an animal beyond its training, dc: 25, line: 687, shared: yes}
      befriend-animal:
        name: Befriend an animal
        kind: [attitude, attitude-shift]
        opposed: Will save
        line: 736
        shared: yes
        note: A domestic animal usually starts indifferent, and a wild one unfriendly.
        reading: This is a contest like Diplomacy, so increases to the DC go to the animal's roll.
        conditions:
          untamed: {name: Not a tame animal, dc: +4, line: 736}
      rear-animal:
        name: Rear a wild animal
        kind: animal-training
        dc: 15 + hit_dice
        line: 690
        shared: yes
        take20: no
        retry: no
        values: {takes_weeks: no}
        settings: {hit_dice: {default: 2, min: 1}}

      teach-attack: {name: Teach an animal to attack, kind: animal-training, dc: 20, line: 708, shared: yes}
      teach-come: {name: Teach an animal to come, kind: animal-training, dc: 15, line: 710, shared: yes}
      teach-defend: {name: Teach an animal to defend or guard, kind: animal-training, dc: 20, line: 712, shared: yes}
      teach-distract: {name: Teach a bird or bat to distract, kind: animal-training, dc: 20, line: 714}
      teach-down: {name: Teach an animal to back down, kind: animal-training, dc: 15, line: 716, shared: yes}
      teach-fetch: {name: Teach an animal to fetch, kind: animal-training, dc: 15, line: 718, shared: yes}
      teach-heel: {name: Teach an animal to heel, kind: animal-training, dc: 15, line: 720, shared: yes}
      teach-perform: {name: Teach an animal to perform, kind: animal-training, dc: 15, line: 722, shared: yes}
      teach-roam: {name: Teach an animal to roam and return, kind: animal-training, dc: 15, line: 724}
      teach-seek: {name: Teach an animal to seek, kind: animal-training, dc: 15, line: 726, shared: yes}
      teach-stay: {name: Teach an animal to stay, kind: animal-training, dc: 15, line: 728, shared: yes}
      teach-track: {name: Teach an animal to track, kind: animal-training, dc: 20, line: 730, shared: yes}
      teach-work: {name: Teach an animal to haul, kind: animal-training, dc: 15, line: 732, shared: yes}

      train-combat-riding: {name: Train an animal for combat riding, kind: animal-training, dc: 20, line: 697, shared: yes}
      train-hunting: {name: Train an animal for hunting, kind: animal-training, dc: 20, line: 697, shared: yes}
      train-fighting: {name: Train an animal for fighting, kind: animal-training, dc: 20, line: 698, shared: yes}
      train-performance: {name: Train an animal for performance, kind: animal-training, dc: 15, line: 698, shared: yes}
      train-guarding: {name: Train an animal for guarding, kind: animal-training, dc: 20, line: 699, shared: yes}
      train-riding: {name: Train an animal for riding, kind: animal-training, dc: 15, line: 699, shared: yes}
      train-labor: {name: Train an animal for heavy labor, kind: animal-training, dc: 15, line: 700, shared: yes}

      guide-with-knees: {name: Guide a mount with your knees, kind: riding, dc: 5, line: 743, shared: yes, meanings: {failure: one hand is busy this round}}
      stay-in-saddle:
        name: Stay in the saddle
        kind: riding
        dc: 5
        line: 744
        shared: yes
        conditions:
          military-saddle: {name: Military saddle, check: +2, tool: yes, group: saddle, line: 776}
      control-war-mount: {name: Control a war-trained mount in battle, kind: riding, dc: 10, line: 745, shared: yes, take10: yes}
      control-untrained-mount:
        name: Control an untrained mount in battle
        kind: riding
        dc: 20
        line: 745
        shared: yes
        take10: yes
        meanings: {failure: you can do nothing else this round}
      mount-as-cover: {name: Use your mount as cover, kind: riding, dc: 15, line: 746, shared: yes}
      soft-fall: {name: Fall softly from a mount, kind: riding, dc: 15, line: 747, shared: yes, tally: {damage: "if(success, 0, 1d6)"}}
      mounted-leap: {name: Stay on as your mount leaps, kind: riding, dc: 15, line: 748, shared: yes, meanings: {failure: you fall for 1d6 or more}}
      spur-mount:
        name: Spur a mount
        kind: riding
        dc: 15
        line: 749
        shared: yes
        note: The damage is that of the first round. It doubles with each further round in a row.
        tally: {feet: "if(success, 10 + 10 * (margin / 5), 0)", mount_damage: "if(success, 1 + margin / 5, 0)"}
      fast-mount:
        name: Mount or dismount as a free action
        kind: riding
        dc: 20
        line: 750
        shared: yes
        values: {armor_counts: 1}
        meanings: {failure: it takes a move action}
        conditions:
          armor:
            name: In armor
            add: {armor: armor_penalty}
            note: Subtract the armor check penalty.
            line: 750
            settings: {armor_penalty: {default: 2, min: 0}}
      stand-on-mount: {name: Stand on a moving mount, kind: riding, dc: 20, line: 751, meanings: {failure: you fall}}
      quick-turn: {name: Turn a charging mount, kind: riding, dc: 25, line: 752, meanings: {failure: it runs on 10 ft and loses its turn}}

kinds:
  animal-training:
    trained_only: yes
    values: {takes_weeks: yes}

  riding:
    take20: no
    conditions:
      unsuitable-mount: {name: Ill-suited mount, check: -5, line: 776}
      bareback: {name: Bareback, check: -5, group: saddle, line: 776}
