extends: d20
name: Theralis
about: House rules on d20 3.0. The rulebook has no skill list or DCs; those here come from the 3.0 System Reference Document.
standing: inherited

dice: d20
bonus: ranks + ability + misc
modifier: synergy - armor_penalty
max_ranks: (level + 3) / rank_cost
ties: if(score > vs_score, win, if(score < vs_score, lose, coin))
take10: not stress
take20: not stress and not contest
passive: no
aid: {dc: 10, bonus: 2 * helped}

settings:
  armor: {default: 0, min: 0, line: 8, note: The armor check penalty. It comes off the skills that suffer it.}
  synergy_ranks: {default: 0, min: 0, line: 21, note: "Ranks bought in a related skill. Five or more give +2, unless a named synergy already does."}
  score:
    default: max(0, 10 + 2 * ability)
    min: 0
    line: 10
    note: The actor's key ability score, which follows from the modifier. The higher score wins a tie.
  vs_score:
    name: Opponent's score
    default: score
    min: 0
    standing: assumed
    note: "The opponent's key ability score equals the actor's, so a coin decides a tied contest."
  int_modifier: {default: 0, from: {ability: int}, line: 6, note: "The Intelligence modifier, which adds skill points if it is above 0."}
  points_per_level:
    default: 8
    min: 0
    standing: assumed
    note: "The rulebook's class rules are missing, so a level grants 8 skill points, and the first level counts four times."

values:
  rank_cost: if(class_skill, 1, 2)
  synergy: 2 * max(synergies, synergy_ranks >= 5)
  synergies: 0 # a skill or task counts here the related skills in which the character has 5 ranks
  armor_penalty: if(suffers_armor, armor, 0)
  suffers_armor: no

budget:
  points: (level + 3) * (points_per_level + max(0, int_modifier))
  cost: ranks * rank_cost

conditions:
  favorable: {name: Favorable conditions, check: +2, standing: stated, line: 20}
  circumstance:
    name: A bonus or penalty of the referee's
    check: check_change
    settings: {check_change: {name: Amount, note: What the referee adds to the check.}}
    standing: stated
    line: 16
  difficulty:
    name: A change that the referee makes to the DC
    dc: dc_change
    settings: {dc_change: {name: Amount, note: What the referee adds to the DC.}}
    standing: stated
    line: 16

sources:
  dice: {standing: stated, line: 8, note: A natural 1 or 20 is an ordinary roll.}
  bonus: {standing: stated, line: 8, note: A class skill is cheaper but gains no bonus.}
  max_ranks: {standing: stated, line: 5, note: A skill holds at most level + 3 points.}
  rank_cost: {standing: stated, line: 4, note: "A rank costs 1 point in the twelve class skills that a character picks, and 2 in others."}
  budget: {standing: assumed, line: 4, note: "Every skill point goes on skills, though the same points also buy spells, languages and weapons."}
  classes: {standing: assumed, line: 4, note: "A character picks any twelve class skills, so each class has the twelve nearest to Pathfinder's."}
  synergy: {standing: stated, line: 21}
  armor_penalty: {standing: stated, line: 8}
  ties: {standing: stated, line: 10}
  take10: {standing: stated, line: 18}
  take20: {standing: stated, line: 19}
  passive: {standing: stated, note: The rulebook has no passive checks.}
  aid: {standing: stated, line: 20}
  ladder: {standing: assumed, note: "The rulebook names no difficulties, so the ladder is that of plain d20."}

kinds:
  hindered:
    values: {suffers_armor: yes}
  # Movement that armor hinders only if the wearer is not proficient in it.
  movement:
    conditions:
      unfamiliar-armor: {name: Armor worn without proficiency, add: {suffers_armor: 1}, standing: stated, line: 34, note: Subtract the armor check penalty.}
  by-spell-level:
    settings: {spell_level: {default: 3, min: 0, max: 9}}
