name: planet Uranus
also: [Uranus]
like: planet Neptune
colors: {planet: bright light blue, bands: white}
drop: [storm]
