name: pumpkin
also: [jack o lantern, Halloween pumpkin]
near: [jack-o-lantern]
colors: {skin: [orange, white], ribs: [dark orange, tan], stalk: green, face: black}
features: {face: usually}
parts:
  - {name: skin, ball: [7, 6, [-0.8, 10]]}
  - {name: ribs, paint: ribs, box: [[2, 3], 7, [7.6, 10]], mirror: x}
  - {name: stalk, color: stalk, box: [1, 1, [9.6, 12.8]]}
  - {name: face, if: face, picture: [..k..k.., .kk..kk., ........, k......k, .kkkkkk., ..k..k..], key: {k: face}, at: [0, -6, 4.8], size: [1, 0.8]}
