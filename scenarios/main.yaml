# The main job: what `oddsmith run` does when it is given no file.
name: Skill check odds
about: How often a character passes a skill check, at every level, rulebook by rulebook.
rules: all

studies:
  - name: three-systems
    title: Three systems side by side
    command: compare
    rules: [kirthfinder, pathfinder, theralis]

  - name: brick-wall
    title: One wall, three systems
    command: compare
    rules: [kirthfinder, pathfinder, theralis]
    task: brick-wall

  - name: cliff
    title: A kind check makes a cruel cliff
    note: A 65% check (+7 against DC 15) reaches the top of a ten-move climb one time in eight.
    command: table
    rules: d20
    procedure: climb
    dc: 15
    set: {moves: [1, 3, 5, 10]}
    bonus: 0..14

  - name: challenge
    title: Successes before three failures
    note: The longer an extended check, the more it rewards a good bonus and punishes a poor one.
    command: table
    rules: d20
    procedure: extended
    dc: 15
    set: {successes: [1, 3, 5, 8], failures: 3}
    bonus: 0..14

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
    dc: 20
