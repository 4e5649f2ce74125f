name: Ironsworn
about: An action die plus a stat, at most 10, must beat each of two challenge dice.

dice: d6
bonus: ability + misc
rolls:
  challenge: 2d10
values:
  action_score: min(10, total)

outcomes:
  strong-hit: action_score > highest(challenge)
  weak-hit: action_score > lowest(challenge)
  miss: otherwise
wins: [strong-hit, weak-hit]
tally:
  strong_matches: strong_hit and highest(challenge) == lowest(challenge)
