# The main job: what `oddsmith run` does when it is given no file.
name: Skill check odds
about: How often a character passes a skill check, at every level, in five rulebooks.
rules: all

studies:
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
    ranks: 0..20
    level: 1..20
    dc: 20
