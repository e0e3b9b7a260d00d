name: goblet
also: [chalice]
like: trophy
colors: {jewels: [red, blue]}
features: {handles: off}
drop: [plaque, handles]
parts:
  - {name: base, color: cup, cylinder: [4, 4, [0, 2.4]], taper: 0.5}
  - {name: band, paint: white, only: cup, box: [5, 5, [z + 7.2, z + 7.6]]}
  - {name: jewels, paint: jewels, only: cup, box: [1, [3, 5], [z + 4.8, z + 6.4]], ring: {count: 4}}
