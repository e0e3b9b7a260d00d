name: mushroom
also: [toadstool, fungus]
colors: {cap: [red, reddish brown, dark purple], stalk: [white, tan, white], gills: tan, spots: white, grass: green, eyes: black, door: reddish brown}
numbers: {stalk: [6, 4.8, 8.4]}
features: {spots: on, face: sometimes, door: off}
places: {top: [0, 0, stalk + 6, 4]}
parts:
  - {name: grass, color: grass, cylinder: [5, 5, [0, 0.8]]}
  - {name: stalk, color: stalk, cylinder: [3, 3, [0.8, stalk + 1]], taper: 0.8}
  - {name: gills, color: gills, cylinder: [6, 6, [stalk, stalk + 0.4]]}
  - {name: cap, turned: [[7, 0], [6.6, 2], [4.6, 4.4], [2, 5.6], [0, 5.6]], at: [0, 0, stalk + 0.4]}
  - name: spots
    if: spots
    parts:
      - {paint: spots, only: cap, ball: [0, -6, stalk + 2.4, 1.5], ring: {count: 6}}
      - {paint: spots, only: cap, ball: [2, -2, stalk + 5.2, 1.3], ring: {count: 3}}
  - {name: door, if: door, paint: door, box: [1, [-3, -1], [0.8, 3.6]]}
  - {name: face, if: face, color: eyes, dot: [1.5, -2, stalk - 2], from: front, mirror: x}
