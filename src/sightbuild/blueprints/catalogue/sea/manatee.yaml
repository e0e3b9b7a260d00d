name: manatee
also: [sea cow]
near: [dugong]
like: whale
colors: {skin: [light bluish grey, dark tan], belly: skin, snout: dark bluish grey}
drop: [spout, belly]
parts:
  - {name: tail, limb: [[0, 0, 3.2, 3.8], [0, 7, 1.2, 2]]}
  - {name: flukes, cylinder: [4, [6, 14], [0, 1.2]]}
  - {name: snout, color: snout, box: [3, [-12, -8], [0, 4]], round: 1}
