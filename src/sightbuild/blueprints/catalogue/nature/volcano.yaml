name: volcano
colors: {rock: [dark bluish grey, reddish brown, black], lava: [orange, red, orange], flow: [red, orange, red], fire: yellow, grass: green, smoke: light bluish grey}
features: {lava: on, smoke: sometimes}
numbers: {height: [9.6, 8.4, 12]}
parts:
  - {name: grass, color: grass, cylinder: [9, 9, [0, 0.8]]}
  - {name: mountain, turned: [[8.4, 0.8], [5.4, height * 0.45], [3, height], [0, height]]}
  - name: lava
    if: lava
    parts:
      - {name: flow, paint: flow, only: mountain, box: [1, [-9 + i, 0], [0, 13]], ring: {count: 4}}
      - {name: crater, paint: flow, box: [5, 5, [height - 1.2, height]]}
      - {name: eruption, color: lava, prism: [[-2, 0], [2, 0], [4, 3.6], [2, 2.8], [1, 5.6], [-1, 5.6], [-2, 2.8], [-4, 4]], y: 1, at: [0, 0, height]}
      - {name: fire, color: fire, box: [1, 2, [height, height + 2.8]], taper: [1, 0.5]}
  - {name: smoke, if: smoke, color: smoke, ball: [3, 2, [height + lava * 4.4 - 0.4, height + lava * 4.4 + 3.2]]}
