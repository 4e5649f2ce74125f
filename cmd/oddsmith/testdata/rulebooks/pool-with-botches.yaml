dice: (bonus)d10
values: {net: count(roll >= dc) - count(roll = 1)}
outcomes:
  success: net > 0
  botch: count(roll >= dc) == 0 and count(roll = 1) > 0
  failure: otherwise
conditions: {wounded: {check: -2}}
