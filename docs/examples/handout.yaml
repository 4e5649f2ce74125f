# A handout of two pages: each study shows only the parts that it names.
name: Which rules shall we play?
about: |
  Read this before **session zero**. The figures are for a *trained* character, who has all the ranks that the level allows.

  - Look at the tasks that you care about.
  - Bring your vote, and your dice.
rules: [kirthfinder, pathfinder, theralis]
build: trained

studies:
  - name: first-night
    title: Six tasks of the first night
    note: You start at **level 3**.
    command: compare
    task: [brick-wall, overhang, jump-20-ft, average-lock, sneak, lie]
    level: 3
    show: [summary, plot]

  - name: wall
    title: The same wall, as you grow
    command: compare
    task: brick-wall
    level: 1..10
    show: [table]

  - name: fair-dcs
    title: The DC to set
    note: For the referee. Find the level, and choose how often they should *succeed*.
    command: balance
    rules: kirthfinder
    level: 1..10
    target: [90, 65, 50, 35]
    show: [table]

  - name: cliff
    title: Why we will not roll for every move
    note: A check of 65% reaches the top of a ten-move climb **one time in eight**.
    command: table
    rules: d20
    build: []
    procedure: climb
    dc: 15
    set: {moves: [1, 3, 5, 10]}
    bonus: 0..10
    show: [plot, notes]
