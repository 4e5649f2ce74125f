# What would other dice do? oddsmith run docs/examples/bell-curve.yaml -o bell-curve
name: A bell curve instead of the d20
dice: [d20, 2d10, 3d6]

studies:
  - {name: shapes, title: The three distributions, command: dice}
  - {name: chances, title: A +5 against each DC, command: compare, bonus: 5, dc: 6..25}
  - {name: dcs, title: The DCs that give the same chances, command: balance, bonus: 5, target: [90, 65, 35]}
