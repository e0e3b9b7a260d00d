name: fishbowl
also: [goldfish bowl]
colors: {water: bright light blue, rim: white, gravel: tan, fish: orange, weed: green}
parts:
  - {name: water, box: [6, 5, [0, 10.8]], round: 2.4}
  - {name: rim, color: rim, cylinder: [4, 4, [10.8, 11.6]], hole: 0.7}
  - {name: gravel, paint: gravel, box: [6, 5, [0, 2]]}
  - {name: fish, picture: [..ff..., .ffff.f, fkfffff, .ffff.f, ..ff...], key: {f: fish, k: black}, at: [0.5, -5, 6]}
  - {name: weed, picture: [g.., g.g, .gg, .g., .g.], key: {g: weed}, at: [6, 0.5, 4], from: right}
