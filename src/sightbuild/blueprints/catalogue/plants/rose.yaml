name: rose
also: [red rose]
colors: {petals: [red, bright pink, yellow, white], inner petals: [dark red, dark pink, bright light orange, tan], stem: dark green, leaves: green, base: dark green}
features: {thorns: on}
numbers: {stem: [12, 9.6, 14.4]}
places: {grip: [0, 0, 4, 2]}
parts:
  - {name: base, color: base, cylinder: [3, 3, [0, 0.8]]}
  - {name: stem, color: stem, box: [1, 1, [0, stem + 1]]}
  - {name: leaves, color: leaves, prism: [[0, 0], [3, 0.4], [5, 1.6], [6, 3.6], [3, 3.2], [0, 1.2]], y: 1, at: [0, 0, 3.2]}
  - {name: leaves, color: leaves, prism: [[0, 0], [-3, 0.4], [-5, 1.6], [-6, 3.6], [-3, 3.2], [0, 1.2]], y: 1, at: [0, 0, stem - 6]}
  - {name: thorns, if: thorns, color: stem, wedge: [[0, 1], [-2, 0], [2.4, 3.6]], copies: [[-1, 0, 4]]}
  - name: flower
    at: [0, 0, stem]
    parts:
      - {name: sepals, color: leaves, parts: [{box: [3, 1, [0, 0.8]]}, {box: [1, 3, [0, 0.8]]}]}
      - {name: bud, color: inner petals, turned: [[2, 0.8], [3.4, 2.4], [3.4, 5.2], [0, 5.2]]}
      - {name: petals, prism: [[-1, 0.8], [-3, 0.8], [-4, 2.4], [-5, 4], [-5, 4.8], [-3, 4.8], [-3, 2.4]], x: [-3, 2], ring: {count: 4}}
      - {name: middle petals, box: [[-1, 2], [-3, -2], [4, 6.4]], ring: {count: 4}}
      - {name: heart, box: [1, 1, [4, 7.2]]}
