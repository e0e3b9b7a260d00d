name: planet Venus
also: [Venus]
like: planet Neptune
colors: {planet: bright light orange, bands: bright light yellow}
drop: [storm]
