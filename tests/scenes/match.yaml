match: {teams: [raider, gatherer]}
