skills:
  diplomacy:
    name: Diplomacy
    ability: Cha
    line: 60
    take20: no
    retry: no
    tables:
      information: [gather-information, gather-secrets]
    tasks:
      hostile: {name: Sway someone hostile, kind: attitude, dc: 25 + target_cha, shared: yes, values: {attitude: -2}}
      unfriendly: {name: Sway someone unfriendly, kind: attitude, dc: 20 + target_cha, shared: yes, values: {attitude: -1}}
      indifferent: {name: Sway someone indifferent, kind: attitude, dc: 15 + target_cha, shared: yes}
      friendly: {name: Sway someone friendly, kind: attitude, dc: 10 + target_cha, shared: yes, values: {attitude: 1}}
      helpful: {name: Sway someone helpful, kind: attitude, dc: target_cha, values: {attitude: 2}}
      request:
        name: Make a request
        dc: 10 + target_cha
        shared: yes
        note: The target is friendly unless a condition says otherwise. Anyone worse than indifferent refuses.
        settings:
          target_cha: {name: Target's Charisma modifier, default: 0, note: The target's Charisma modifier.}
        conditions:
          indifferent: {name: An indifferent target, dc: +5, group: attitude}
          friendly: {name: A friendly target, dc: 0, group: attitude}
          helpful: {name: A helpful target, dc: -10, group: attitude, note: Most requests then need no check.}
          simple-advice: {name: Simple advice or directions, dc: -5, group: request}
          detailed-advice: {name: Detailed advice, dc: 0, group: request}
          simple-aid: {name: Simple aid, dc: 0, group: request}
          minor-secret: {name: An unimportant secret, dc: +5, group: request}
          lengthy-aid: {name: Long or complicated aid, dc: +5, group: request}
          dangerous-aid: {name: Dangerous aid, dc: +10, group: request}
          secret: {name: An important secret, dc: secrecy, group: request, settings: {secrecy: {default: 10, min: 10}}}
          punishable-aid: {name: Aid that risks punishment, dc: risk, group: request, settings: {risk: {default: 15, min: 15}}}
          again: {name: After other requests, dc: 5 * earlier_requests, settings: {earlier_requests: {default: 1, min: 1}}}
      gather-information: {name: Gather common news or rumors, kind: canvassing, dc: 10, shared: yes}
      gather-secrets: {name: Dig up obscure or secret knowledge, kind: canvassing, dc: 20, shared: yes}

kinds:
  attitude:
    outcomes: {two-steps: 5.., success: 0..4, failure: -4..-1, worse: ..-5}
    meanings: {two-steps: two steps friendlier, success: one step friendlier, failure: no change, worse: one step less friendly}
    settings:
      target_cha: {name: Target's Charisma modifier, default: 0, note: The target's Charisma modifier.}
    values:
      attitude: 0 # steps above indifferent; the scale ends two steps either side
      shift: {by: margin, -5: -1, -4: 0, 0: 1, 5: 2}
    tally: {attitude_steps: "max(-2, min(2, attitude + shift)) - attitude"}
  canvassing:
    retry: yes
    tally: {hours: 1d4}
