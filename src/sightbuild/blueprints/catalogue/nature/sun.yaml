name: sun
also: [sunshine]
colors: {sun: [yellow, bright light orange], rays: [orange, red], eyes: black, mouth: dark orange, stand: medium azure}
features: {face: usually}
numbers: {rays: 8}
parts:
  - {name: stand, color: stand, parts: [{box: [4, 3, [0, 0.8]]}, {box: [2, 1, [0.8, 3.2]]}]}
  - {name: rays, color: rays, prism: [[-2, 4.6], [0, 10.4], [2, 4.6]], y: 1, at: [0, 0, 10.4], ring: {count: rays, axis: y, center: [0, 0, 10.4]}}
  - {name: disc, cylinder: [5, 2, [5.2, 15.6]], axis: y}
  - {name: face, if: face, picture: [.k..k., .k..k., ......, m....m, .mmmm.], key: {k: eyes, m: mouth}, at: [0, -2, 10.4]}
