name: water lily
also: [lotus, lotus flower, waterlily]
colors: {petals: [bright pink, white], outer petals: [dark pink, bright pink], middle: yellow, pad: green, water: medium azure}
parts:
  - {name: water, color: water, cylinder: [9, 9, [0, 0.4]]}
  - {name: pad, color: pad, cylinder: [8, 8, [0.4, 0.8]]}
  - {name: outer petals, color: outer petals, limb: [[1, 1, 1.4, 1.2], [3.5, 3.5, 2, 1.6], [5.5, 5.5, 3.6, 0.7]], ring: {count: 4}}
  - {name: petals, prism: [[1, 0.8], [4, 1.6], [6, 4], [7, 6.4], [4, 4.8], [1, 2.8]], y: 1, ring: {count: 4}}
  - {name: inner petals, box: [[1, 4], [1, 4], [2, 6.8]], taper: 0.4, mirror: xy}
  - {name: middle, color: middle, box: [1, 1, [0.8, 7.2]]}
