name: pumpkin
also: [jack o lantern, Halloween pumpkin]
colors: {skin: [orange, white], ribs: [dark orange, tan], stalk: green, face: black}
features: {face: usually}
parts:
  - {name: skin, box: [7, 5, [0, 10]], round: 3}
  - {name: ribs, paint: ribs, box: [[2, 3], 7, [8.8, 10]], mirror: x}
  - {name: stalk, color: stalk, box: [1, 1, [9.6, 12.8]]}
  - {name: face, if: face, picture: [.k....k., kkk..kkk, ........, ...kk..., k......k, kkkkkkkk, .kk..kk.], key: {k: face}, at: [0, -5, 5.2], size: [1, 0.8]}
