name: Taj Mahal
odd: xy
colors: {marble: white, terrace: tan, arches: dark bluish grey, finial: bright light orange, pool: medium azure, garden: green}
parts:
  - {name: garden, color: garden, box: [9.5, [-10.5, 6.5], [0, 0.8]]}
  - {name: terrace, paint: terrace, box: [9.5, 6.5, [0, 0.8]]}
  - {name: pool, paint: pool, box: [1.5, [-10.5, -6.5], [0, 0.8]]}
  - {name: walls, box: [5.5, 4.5, [0.8, 6.8]]}
  - {name: inside, cut: yes, box: [4.5, 3.5, [0.8, 5.6]]}
  - {name: portal, box: [2.5, [-5.5, -3.5], [0.8, 8]]}
  - {name: dome, turned: [[2.6, 6.8], [2.6, 8.4], [3.6, 9.6], [3.6, 11.6], [2.6, 12.8], [0.5, 14.4], [0, 14.4]]}
  - {name: finial, color: finial, box: [0.5, 0.5, [14, 16.4]]}
  - {name: small domes, box: [[3.5, 5.5], [2.5, 4.5], [6.8, 9.2]], taper: 0.5, mirror: xy}
  - {name: minarets, box: [[7.5, 8.5], [4.5, 5.5], [0.8, 12.8]], mirror: xy}
  - {name: balconies, paint: terrace, box: [[7.5, 8.5], [4.5, 5.5], [4.4, 4.8]], row: {count: 3, step: [0, 0, 4]}, mirror: xy}
  - {name: door, paint: arches, prism: [[-1.5, 0.8], [1.5, 0.8], [1.5, 4.8], [0, 6.8], [-1.5, 4.8]], y: [-5.5, -4.5]}
  - {name: arches, paint: arches, box: [[3.5, 4.5], [-4.5, -3.5], [2, 3.2]], copies: [[0, 0, 2.4]], mirror: x}
  - {name: arches, paint: arches, box: [5.5, 1.5, [0.8, 4.4]]}
