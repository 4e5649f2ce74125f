# A small house ruleset, used by regression.yaml.
extends: pathfinder
name: Our table
dice: 2d10
skills:
  athletics:
    tasks:
      castle-wall: {name: Climb a castle wall, dc: 22, kind: [climb, wall]}
