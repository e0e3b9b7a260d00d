name: squid
also: [giant squid]
colors: {skin: [dark pink, red, white], fins: [bright pink, orange, bright pink], eyes: white, pupils: black}
numbers: {mantle: [20, 18, 22]}
parts:
  - {name: arms, color: [skin, fins], limb: [[1, -1.5, 6, 0.9], [1.5, -2.5, 2, 0.9], [2.5, -5, 0.4, 0.7]], ring: {count: 6}}
  - {name: tentacles, color: fins, prism: [[1, 5.6], [3, 5.6], [5, 2], [7, 2], [7, 6.4], [9, 6.4], [9, 3.6], [8, 0.8], [4, 0.8]], y: [0, 1], mirror: x}
  - {name: head, box: [3, 2, [5.2, 9.2]], round: 0.8}
  - {name: fins, color: fins, prism: [[0, mantle + 1.2], [6, mantle - 4.4], [2, mantle - 6.8], [-2, mantle - 6.8], [-6, mantle - 4.4]], y: 1}
  - {name: mantle, turned: [[3, 9.2], [3, 13], [1, mantle], [0, mantle]]}
  - {name: eyes, picture: [ww, kw], key: {w: eyes, k: pupils}, at: [2, -2, 7.6], mirror: x}
