skills:
  craft:
    name: Craft (any)
    ability: Wis
    line: 1362
    note: What holds for every Craft skill. Most use Wisdom; Alchemy and Toxicology use Intelligence.
    kind: crafting
    passive: no
    tables:
      items: [very-simple-item, typical-item, high-quality-item, complex-item]
    tasks:
      very-simple-item: {name: Make a very simple item, dc: 5, tally: {minutes: 10}, line: 1375, shared: yes}
      typical-item: {name: Make a typical item, dc: 10, tally: {hours: 1}, line: 1376, shared: yes}
      high-quality-item: {name: Make a high-quality simple item, dc: 15, tally: {days: 1}, line: 1377, shared: yes}
      complex-item: {name: Make a complex or superior item, kind: week-long, dc: 20, tally: {days: 7 - days_saved}, line: 1378, shared: yes}
      magic-item:
        name: Make a masterwork or magic item
        dc: 20 + caster_level
        min_ranks: caster_level
        settings:
          caster_level: {default: 1, min: 0}
          price: {default: 1000, min: 1, unit: gp}
        tally: {hours: ceil(price / 250)}
        line: 1379
        note: Masterwork is caster level 0. A permanent magic item also needs the Imbue Item feat.
      repair-item: {name: Repair an item, kind: by-item, dc: item_dc, line: 1399, shared: yes, note: Repairs cost 20% of the price.}
      craft-until-done: {name: "Make an item, retrying after failures", kind: by-item, procedure: craft-item, dc: item_dc, line: 1403}

kinds:
  crafting:
    take20: no
    outcomes: {success: 0.., failure: -4..-1, ruined: ..-5}
    meanings: {ruined: half the raw materials are lost}

  by-item:
    settings:
      item_dc: {default: 15, min: 0, note: The DC to make the item.}

procedures:
  craft-item:
    name: Craft until done
    note: Pay for the materials, then try until the item is made. Each miss by 5 or more costs half of them again.
    line: 1403
    settings:
      materials: {default: 100, min: 0, unit: gp, line: 1381, note: A third to a half of the item's price. Half of an odd sum is rounded down.}
      attempts:
        default: 5
        min: 0
        standing: assumed
        note: Kirthfinder sets no limit on attempts to craft. With 0 attempts as the limit, the work goes on until it succeeds.
    counters: {tried: 0}
    steps:
      buy:
        then:
          - {tally: {gold: materials}, next: work}
      work:
        then:
          - {when: success, end: success}
          - {when: margin >= -4, add: {tried: attempts > 0}}
          - {add: {tried: attempts > 0}, tally: {gold: materials / 2}}
    ends:
      failure: attempts > 0 and tried >= attempts
