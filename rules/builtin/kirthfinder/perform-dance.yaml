skills:
  perform-dance:
    name: Perform (Dance)
    ability: Cha
    line: 1966
    take20: no
    passive: no
    tasks:
      dance:
        name: Dance for a day's money
        kind: [audience, busking]
        tiers: {routine: 10, enjoyable: 15, great: 20, memorable: 25, extraordinary: 30}
        line: 1899
