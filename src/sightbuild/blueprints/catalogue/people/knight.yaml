name: knight
near: [samurai]
like: person body
colors: {armour: light bluish grey, shirt: [blue, red], sleeves: armour, trousers: armour, hands: dark bluish grey, shoes: dark bluish grey, plume: [red, white], sword: white, shield: shirt, cross: yellow}
main: shirt
features: {sword: on, shield: on}
drop: [eyes, mouth, hair, long hair]
parts:
  - name: head
    parts:
      - {name: face, color: armour, box: [3, 3, [0, 6]], round: 0.8}
      - {name: visor, picture: [kkkkkk, ..kk.., ..kk..], key: {k: black}, at: [0, -3, 3.2]}
      - {name: plume, color: plume, prism: [[-1, 6], [2, 6], [4, 7.2], [2, 9.6], [-1, 8.4]], x: 1}
  - name: sword
    if: sword
    parts:
      - {name: guard, color: cross, box: [[2, 7], [-4, -3], [legs + 2.8, legs + 3.6]]}
      - {name: blade, color: sword, box: [[4, 5], [-4, -3], [legs + 3.6, legs + 13.2]]}
  - {name: shield, if: shield, color: shield, prism: [[-7, 11.2], [-1, 11.2], [-1, 6.4], [-3, 3.6], [-5, 3.6], [-7, 6.4]], y: [-5, -3]}
  - {name: cross, if: shield, picture: [..yy.., yyyyyy, ..yy.., ..yy..], key: {y: cross}, size: [1, 1.2], at: [-4, -5, 8]}
