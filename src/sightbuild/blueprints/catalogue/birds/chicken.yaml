name: chicken
also: [hen]
colors: {feathers: [white, dark orange, tan], wings: [tan, reddish brown, white], tail: wings, comb: red, beak: yellow, feet: bright light orange, eyes: black}
numbers: {legs: [2.4, 2, 3.2], tail: [5, 4, 6]}
places: {head: [0, -3, legs + 12, 4], back: [0, 1, legs + 7, 6]}
parts:
  - {name: feet, color: feet, mirror: x, parts: [{name: legs, box: [[1, 2], [-1, 1], [0, legs + 2]]}, {name: toes, box: [[1, 3], [-3, 2], [0, 0.8]]}]}
  - name: bird
    at: [0, 0, legs]
    parts:
      - {name: body, ball: [4, 5, [0, 7.6]]}
      - {name: tail, color: tail, prism: [[2, 3], [5, 3], [7, 7], [7, 5.6 + tail], [5, 5.6 + tail], [2, 7]], x: 1}
      - {name: wings, color: wings, prism: [[-2, 3.2], [0, 2.4], [2, 2.4], [4, 5.6], [-2, 5.6]], x: [3, 5], mirror: x}
      - {name: head, box: [2, [-5, -1], [3.2, 12]], round: 1}
      - {name: comb, color: comb, prism: [[-5, 11], [-5, 13.6], [-4, 13.6], [-4, 12.8], [-3, 12.8], [-3, 14.4], [-2, 14.4], [-1, 12.8], [-1, 11]], x: 1}
      - {name: wattle, color: comb, box: [1, [-6, -4], [6.8, 8.8]]}
      - {name: beak, color: beak, wedge: [1, [-7, -4], [8.8, 10.4]]}
      - {name: eyes, color: eyes, dot: [2, -3.5, 10.4], from: right, mirror: x}
