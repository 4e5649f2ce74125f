# Four procedures to copy: oddsmith check -r docs/examples/recipes.yaml --procedure usage-die
procedures:
  usage-die: # on a 1 or 2 it shrinks: d8, d6, d4, gone
    counters: {sides: 8}
    tally: {uses: 1}
    then:
      - {when: d(sides) <= 2, add: {sides: -2}}
      - {}
    ends: {success: sides < 4}

  countdown: # every 6 leaves the pool
    counters: {left: 3}
    tally: {rounds: 1}
    then:
      - {set: {left: left - (left)d6cs=6}}
    ends: {success: left <= 0}

  token-bag: # two white tokens before a black one
    counters: {white: 6, black: 4}
    then:
      - {when: d(white + black) <= white, add: {white: -1}}
      - {end: failure}
    ends: {success: white <= 4}

  press-your-luck: # bank the pot, or roll for more: a 1 loses it all
    aim: {most: gold}
    counters: {pot: 0, shown: 0}
    steps:
      decide:
        then:
          - choose:
              bank: {tally: {gold: pot}, end: success}
              roll: {when: pot < 50, set: {shown: d6}, next: look}
      look:
        then:
          - {when: shown == 1, end: failure}
          - {add: {pot: shown}, set: {shown: 0}, next: decide}
