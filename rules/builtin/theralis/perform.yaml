skills:
  perform:
    name: Perform
    ability: Cha
    note: One skill covers every art. Each rank adds one that the character knows.
    take20: no
    conditions:
      masterwork: {name: A masterwork instrument, check: +2, tool: yes}
      flopped: {name: Earlier failures before this audience, dc: 2 * flops, settings: {flops: {name: Earlier failures, default: 1, min: 0}}}
    tables:
      performances: [routine-performance, enjoyable-performance, great-performance, memorable-performance, extraordinary-performance]
    tasks:
      routine-performance: {name: Give a routine performance, dc: 10, shared: yes, meanings: {success: 1d10 copper a day}}
      enjoyable-performance: {name: Give an enjoyable performance, dc: 15, shared: yes, meanings: {success: 1d10 silver a day}}
      great-performance: {name: Give a great performance, dc: 20, shared: yes, meanings: {success: 3d10 silver a day}}
      memorable-performance: {name: Give a memorable performance, dc: 25, shared: yes, meanings: {success: 1d6 gold a day}}
      extraordinary-performance: {name: Give an extraordinary performance, dc: 30, shared: yes, meanings: {success: 3d6 gold a day}}
