dice: 3d6
roll_under: yes
dc: 0
outcomes:
  critical-success: roll <= 4 or roll == 5 and bonus - dc >= 15 or roll == 6 and bonus - dc >= 16
  critical-failure: roll == 18 or roll == 17 and bonus - dc <= 15 or margin <= -10
  success: margin >= 0 and roll <= 16
  failure: otherwise
wins: [critical-success, success]
ties: coin
conditions: {aim: {check: 1d2}}
