extends: pathfinder
natural: {20: success, 1: failure}
conditions: {bless: {check: 1d4}, fog: {dc: 1d4}}
