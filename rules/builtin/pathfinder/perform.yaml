skills:
  perform:
    name: Perform
    ability: Cha
    kind: [background, for-the-public]
    line: 82
    take20: no
    conditions:
      masterwork: {name: A masterwork instrument, check: +2, tool: yes}
    tables:
      performances: [routine-performance, enjoyable-performance, great-performance, memorable-performance, extraordinary-performance]
    tasks:
      routine-performance: {name: Give a routine performance, dc: 10, shared: yes}
      enjoyable-performance: {name: Give an enjoyable performance, dc: 15, shared: yes}
      great-performance: {name: Give a great performance, dc: 20, shared: yes}
      memorable-performance: {name: Give a memorable performance, dc: 25, shared: yes}
      extraordinary-performance: {name: Give an extraordinary performance, dc: 30, shared: yes}

kinds:
  for-the-public:
    take20: no
    conditions:
      flopped: {name: Earlier failures before this public, dc: 2 * flops, settings: {flops: {name: Earlier failures, default: 1, min: 0}}}
