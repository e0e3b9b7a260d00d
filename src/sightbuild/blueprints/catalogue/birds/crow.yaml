name: crow
near: [raven]
like: bird
colors: {feathers: black, breast: [black, light bluish grey], wings: [dark blue, black], tail: black, beak: dark bluish grey, feet: dark bluish grey, eyes: white}
numbers: {legs: [2.8, 2.4, 3.6]}
parts:
  - name: bird
    parts:
      - {name: body, limb: [[0, -1.5, 3.6, 2.8], [0, 3, 2.4, 2.2]]}
      - {name: tail, color: tail, prism: [[3, 1.2], [5 + tail, 0], [5 + tail, 0.8], [3, 4]], x: 1}
      - {name: wings, color: wings, prism: [[-2, 3.2], [1, 1.6], [7, 1.6], [7, 2.4], [1, 5.6], [-2, 5.6]], x: [2, 3], mirror: x}
      - {name: beak, color: beak, wedge: [1, [-8, -3], [6.4, 8.4]]}
