# Tests for a house ruleset. The run exits 1 if an edit moves a chance out of its band:
#   oddsmith run docs/examples/regression.yaml -o tested --watch
name: Does our table still work?
rules: house-rules.yaml

studies:
  - {name: castle, title: A castle wall is a gamble at level 5, command: check, task: castle-wall, build: trained, level: 5, expect: 40..60}
  - {name: rope, title: Anyone can climb a knotted rope, command: check, task: knotted-rope, build: untrained, expect: 90..100}
  - {name: changes, title: What we changed, command: compare, rules: [pathfinder, house-rules.yaml]}
