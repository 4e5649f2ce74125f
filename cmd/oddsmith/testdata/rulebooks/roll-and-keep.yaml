dice: (ranks + ability)d10!!kh(ability)
bonus: misc
max_ranks: 10
character: {ranks: 2, ability: 2}
builds: {untrained: {ability: 2}}
