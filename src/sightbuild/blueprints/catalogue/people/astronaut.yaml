name: astronaut
also: [spaceman, cosmonaut, spacewoman]
like: person body
colors: {shirt: [white, orange], trousers: shirt, shoes: light bluish grey, hands: light bluish grey, helmet: white, visor: [black, bright light orange], pack: light bluish grey, badge: red, buttons: blue}
drop: [eyes, mouth, hair, long hair]
features: {hair: off}
parts:
  - name: head
    parts:
      - {name: face, color: helmet, box: [4, 4, [0, 7.2]], round: 1.6}
      - {name: visor, paint: visor, box: [3, [-4, -2], [1.6, 5.6]]}
  - {name: pack, color: pack, box: [3, [2, 5], [legs, shoulders + 1.2]]}
  - {name: panel, color: pack, box: [2, [-3, -1], [legs + 2, legs + 4.8]]}
  - {name: buttons, picture: [r..b], key: {r: badge, b: buttons}, at: [0, -3, legs + 3.6]}
  - {name: stripes, paint: badge, only: [legs, arms], box: [6, 3, [3.2, 3.6]], copies: [[0, 0, 6.4]]}
