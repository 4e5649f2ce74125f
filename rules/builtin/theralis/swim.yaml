kinds:
  swim:
    outcomes: {success: 0.., stall: -4..-1, sink: ..-5}
    meanings: {stall: no progress, sink: you go under and start to drown}
    conditions:
      underwater: {name: Rounds spent underwater, check: -rounds_under, settings: {rounds_under: {name: Rounds underwater, default: 1, min: 0, unit: rounds}}}

skills:
  swim:
    name: Swim
    ability: Str
    kind: movement
    take20: no
    modifier: -gear_penalty
    settings:
      pounds: {default: 0, min: 0, unit: lb, standing: inherited, note: "Gear carried or worn, which counts instead of the armor penalty."}
    values:
      gear_penalty: pounds / 5
    tables:
      waters: [calm-water, rough-water, stormy-water]
    tasks:
      calm-water: {name: Swim in calm water, kind: swim, dc: 10, shared: yes}
      rough-water: {name: Swim in rough water, kind: swim, dc: 15, shared: yes}
      stormy-water: {name: Swim in stormy water, kind: swim, dc: 20, shared: yes}
      swim-an-hour: {name: Swim an hour without tiring, dc: 20, shared: yes, tally: {subdual_damage: "if(success, 0, 1d6)"}}
