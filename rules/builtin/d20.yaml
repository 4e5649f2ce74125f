name: Plain d20
about: A d20 plus a bonus must meet the DC. The default, and a base for rules of your own.

dice: d20
bonus: ranks + ability + misc
max_ranks: level
ties: lose
take10: not stress
take20: not stress and not contest
passive: yes
aid: {dc: 10, bonus: 2 * helped}

ladder:
  very-easy: 0
  easy: 5
  average: 10
  tough: 15
  challenging: 20
  formidable: 25
  heroic: 30
  nearly-impossible: 40

character: {ranks: max_ranks, ability: 0, misc: 0, class_skill: yes}

builds:
  untrained: {ranks: 0, class_skill: no}
  dabbler: {ranks: "max(1, max_ranks / 2)", ability: 1, class_skill: no}
  trained: {ability: 2}
  specialist: {ability: 4 + level / 8, misc: 3}

abbreviations: [AC, BAB, CMB, CMD, CR, HP]

sources:
  builds:
    standing: assumed
    note: The builds are stock characters of Oddsmith's own, not part of any rulebook.

procedures:
  extended:
    name: Extended check
    note: Succeeds when the successes come before the failures.
    settings:
      successes: {name: Successes to win, default: 5, min: 1}
      failures: {name: Failures to lose, default: 3, min: 1}
    counters: {won: 0, lost: 0}
    then:
      - {when: success, add: {won: 1}}
      - {add: {lost: 1}}
    ends:
      success: won >= successes
      failure: lost >= failures

  climb:
    name: Climb
    note: Succeeds when all moves are made. A miss by 1-4 stalls; a worse one is a fall.
    settings:
      moves: {default: 10, min: 1}
      restart: {default: 0, min: 0, max: 1, note: "With 1, a fall starts the climb again."}
    counters: {height: 0}
    then:
      - {when: success, add: {height: 1}}
      - {when: margin >= -4}
      - {when: restart, set: {height: 0}}
      - {end: failure}
    ends:
      success: height >= moves

  escalating:
    name: Escalating checks
    note: Succeeds when every round is passed. The DC rises after each.
    settings:
      rounds: {default: 10, min: 1}
      step: {name: DC rises by, default: 1, note: How much the DC rises after each round.}
    counters: {rounds_passed: 0}
    harder: step * rounds_passed
    then:
      - {when: success, add: {rounds_passed: 1}}
      - {end: failure}
    ends:
      success: rounds_passed >= rounds

  retry:
    name: Retries
    note: Succeeds when any try passes. The DC may rise after each.
    settings:
      tries: {default: 3, min: 1}
      step: {name: DC rises by, default: 0, note: How much the DC rises after each try.}
    counters: {tried: 0}
    harder: step * tried
    then:
      - {when: success, end: success}
      - {add: {tried: 1}}
    ends:
      failure: tried >= tries

  group:
    name: Group check
    note: Everyone rolls. Succeeds when enough of them pass.
    settings:
      size:
        name: Characters
        default: if(members > 0, members, 4)
        min: max(1, members)
        max: if(members > 0, members, 1000)
      need: {name: Must pass, default: size, min: 1}
      vs_rolls:
        name: Opponent rolls
        choices: [once, each]
        meanings: {once: once for all, each: against each}
        default: once
        note: Whether an opponent rolls once for all, or against each.
    counters: {tried: 0, passed: 0, opposition: 0}
    steps:
      opponent:
        then:
          - {set: {opposition: "if(contest and vs_rolls == once, vs_roll, 0)"}, next: member}
      member:
        member: tried + 1
        vs_roll: if(vs_rolls == once, opposition, vs_roll)
        then:
          - {when: success, add: {tried: 1, passed: 1}}
          - {add: {tried: 1}}
    ends:
      success: tried >= size and passed >= need
      failure: tried >= size
