# The main job: what `oddsmith run` does when it is given no file.
name: Skill check odds
about: >-
  How often four characters pass a skill check, at every level. The untrained has no ranks. The dabbler has half as many as the
  level allows, outside their class. The trained has them all, and the specialist a high ability and +3 besides.
rules: all

studies:
  - name: three-systems
    title: Three systems side by side
    command: compare
    rules: [kirthfinder, pathfinder, theralis]
    note: The same four characters try the tasks that these rulebooks share.

  - name: ladder
    title: What the three have in common
    note: A trained character has the same bonus in all three, so the same DC gives the same odds.
    command: table
    rules: kirthfinder
    build: trained
    dc: 10..35:5
    level: 1..20

  - name: brick-wall
    title: One brick wall, three systems
    command: compare
    rules: [kirthfinder, pathfinder, theralis]
    task: brick-wall

  - name: fair-dcs
    title: The DC to set
    note: Find the character's level, and choose how often they should succeed.
    command: balance
    rules: kirthfinder
    build: trained
    level: 1..20
    target: [90, 80, 65, 50, 35, 20]

  - name: cliff
    title: A kind check makes a cruel cliff
    note: A 65% check (+7 against DC 15) reaches the top of a ten-move climb one time in eight.
    command: table
    rules: d20
    procedure: climb
    dc: 15
    set: {moves: [1, 2, 3, 4, 5, 7, 10]}
    bonus: 0..10

  - name: challenge
    title: Successes before three failures
    note: The longer an extended check, the more it rewards a good bonus and punishes a poor one.
    command: table
    rules: d20
    procedure: extended
    dc: 15
    set: {successes: [1, 2, 3, 4, 5, 6, 8], failures: 3}
    bonus: 0..10

  - name: tower
    title: One raid, three systems
    note: Four trained characters swim a moat, pass a wall and a sentry, and open a cell before the alarm has sounded three times.
    command: scene
    scene: example
    rules: [kirthfinder, pathfinder, theralis]
    build: trained
    level: 3

  - name: findings
    title: findings
    command: audit
    split: yes

  - name: tasks
    title: every task
    command: table
    split: yes
    print: no
    skill: all
    build: all
    level: 1..20

  - name: ranks
    title: ranks against level
    command: table
    split: yes
    print: no
    ranks: 0..20
    level: 1..20
    dc: 15
