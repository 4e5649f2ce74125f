dice: (bonus)d6cs>=5
vs_roll: (vs)d6cs>=5
values: {glitched: 2 * count(roll = 1) > bonus, net: "roll - if(contest, vs_roll + 1, dc)"}
outcomes:
  critical-glitch: glitched and roll == 0
  success: net >= 0
  failure: otherwise
wins: success
