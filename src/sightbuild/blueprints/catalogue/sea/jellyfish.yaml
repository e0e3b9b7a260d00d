name: jellyfish
also: [jelly fish]
colors: {bell: [bright pink, medium lavender, bright light blue], rim: [dark pink, dark purple, dark azure], tentacles: [medium lavender, bright pink, white], spots: white, eyes: black, stand: medium azure}
numbers: {tentacles: [9.6, 8.4, 12]}
places: {head: [0, 0, tentacles + 6, 6]}
parts:
  - {name: stand, color: stand, cylinder: [6, 6, [0, 0.8]]}
  - name: tentacles
    color: [tentacles, rim]
    ring: {count: 4}
    parts:
      - {prism: [[1, 0.8], [2, 0.8], [2, 2], [3, 2], [3, 5.6], [2, 5.6], [2, tentacles], [1, tentacles], [1, 4.8], [2, 4.8], [2, 2.8], [1, 2.8]], y: [-4, -3]}
      - {box: [[-2, -1], [-4, -3], [3.6, tentacles]], color: bell}
  - {name: rim, color: rim, cylinder: [6, 6, [tentacles, tentacles + 0.8]]}
  - {name: bell, turned: [[5.4, 0], [5.2, 2.4], [3.6, 4.4], [0, 5.2]], at: [0, 0, tentacles + 0.8]}
  - {name: spots, color: spots, dot: [2.5, 1.5, tentacles + 5.2], from: top, mirror: xy}
  - {name: eyes, color: eyes, dot: [1.5, -5, tentacles + 2.4], from: front, mirror: x}
