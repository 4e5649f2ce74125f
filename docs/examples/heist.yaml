# Tonight's session, for a real party: oddsmith run docs/examples/heist.yaml -o heist
name: The museum heist
rules: pathfinder
party: party.yaml

studies:
  - {name: wall, title: Over the wall, command: table, task: dungeon-wall, procedure: climb, set: {moves: 3}}
  - {name: sneak, title: Do all sneak past the guard?, command: table, task: sneak, vs: 0..12:2, procedure: group}
  - {name: ambush, title: Does anyone spot the ambush?, command: table, skill: perception, dc: 15..30:5, procedure: group, set: {need: 1}}
  - {name: vault, title: The vault's locks, command: table, task: [simple-lock, average-lock, good-lock]}
