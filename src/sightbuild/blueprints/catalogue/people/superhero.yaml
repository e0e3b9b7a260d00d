name: superhero
also: [super hero, hero]
like: person body
colors: {shirt: [dark purple, green, orange], trousers: shirt, cape: [yellow, white, dark blue], shoes: cape, hands: cape, mask: black, eyes: white, hair: black}
features: {cape: on}
parts:
  - {name: cape, if: cape, color: cape, prism: [[-3, shoulders], [3, shoulders], [6, 1.2], [-6, 1.2]], y: [1, 3]}
  - {name: badge, picture: [.cc., cccc, .cc.], key: {c: cape}, at: [0, -2, legs + 3.6]}
  - name: head
    parts:
      - {name: mask, paint: mask, only: face, box: [3, 3, [2.4, 4.4]]}
