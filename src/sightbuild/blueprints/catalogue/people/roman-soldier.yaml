name: Roman soldier
also: [centurion, legionary]
near: [gladiator]
like: person body
colors: {shirt: red, armour: light bluish grey, trousers: skin, shoes: reddish brown, helmet: bright light orange, plume: red, shield: dark red}
parts:
  - {name: hips, box: [4, 3, [legs - 2.4, legs]]}
  - {name: armour, paint: armour, only: torso}
  - {name: shield, color: shield, box: [[-7, -2], [-5, -3], [0, legs + 4]]}
  - {name: boss, color: helmet, dot: [-4.5, -5, 5], from: front, size: [1, 3.6]}
  - {name: spear, color: shoes, box: [[4, 5], [-4, -3], [0, shoulders + 6]]}
  - {name: tip, color: armour, box: [[4, 5], [-4, -3], [shoulders + 6, shoulders + 8]]}
  - name: head
    parts:
      - {name: hair, paint: helmet, only: face, box: [3, 3, [4.4, 6]]}
      - {name: helmet, color: helmet, box: [[3, 4], [-2, 3], [1.2, 5.2]], mirror: x}
      - {name: plume, color: plume, prism: [[-2, 5.6], [-3, 8], [0, 9.2], [3, 8.4], [4, 5.6]], x: 1}
