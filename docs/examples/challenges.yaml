# How tasks of many rolls bend a single chance: oddsmith run docs/examples/challenges.yaml -o challenges
name: Skill challenges
bonus: 0..14
dc: 15

studies:
  - name: successes
    title: Successes before three failures
    command: table
    procedure: extended
    set: {successes: [2, 4, 6, 8], failures: 3}

  - name: cliff
    title: A cliff, by its number of moves
    command: table
    procedure: climb
    set: {moves: [1, 3, 10]}

  - name: stubborn
    title: Climbing until you reach the top
    command: check
    bonus: 7
    procedure: climb
    set: {moves: 10, restart: 1}
