name: goblin
near: [troll, ogre, orc]
like: person body
colors: {skin: [lime, sand green, bright green], shirt: reddish brown, sleeves: skin, trousers: dark brown, shoes: skin, eyes: red, teeth: white}
main: skin
numbers: {legs: [3.6, 2.8, 4.8], torso: 4.8}
features: {hair: off}
parts:
  - name: head
    parts:
      - {name: ears, color: skin, prism: [[2, 2], [4, 2], [7, 4.4], [7, 5.6], [2, 4.4]], y: [0, 1], mirror: x}
      - {name: nose, color: skin, wedge: [1, [-5, -2], [2, 3.6]]}
      - {name: teeth, color: teeth, dot: [1.5, -3, 1.4], from: front, mirror: x}
