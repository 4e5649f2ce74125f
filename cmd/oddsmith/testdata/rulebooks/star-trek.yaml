name: Star Trek Adventures 2e
about: Each of two d20s at or under the target number is a success, and a 1 is two. The DC is the successes needed.

dice: 2d20
values:
  hits: count(roll <= bonus) + count(roll = 1)

outcomes:
  success: hits >= dc
  failure: otherwise
