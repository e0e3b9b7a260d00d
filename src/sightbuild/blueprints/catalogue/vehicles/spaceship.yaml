name: spaceship
also: [spacecraft, space ship, starship, starfighter]
colors: {hull: [light bluish grey, white, black], wings: [blue, red, lime], cockpit: [yellow, medium azure, lime], engines: dark bluish grey, flames: orange, lasers: red}
numbers: {wings: [9, 8, 11]}
parts:
  - {name: legs, color: engines, box: [[2, 4], [4, 6], [0, 1.2]], mirror: x}
  - {name: front leg, color: engines, box: [1, [-6, -4], [0, 1.2]]}
  - {name: wings, color: wings, prism: [[0, -8], [2, -8], [wings, 4], [wings, 8], [0, 8]], z: [1.2, 2.4], mirror: x}
  - {name: hull, prism: [[-12, 1.2], [8, 1.2], [8, 4.8], [-4, 4.8], [-12, 1.6]], x: 2}
  - {name: cockpit, color: cockpit, prism: [[-5, 4.8], [3, 4.8], [2, 7.2], [-2, 7.2]], x: 2}
  - {name: engines, color: engines, box: [[2, 5], [2, 9], [2.4, 4.8]], mirror: x}
  - {name: flames, color: flames, box: [[3, 4], [8, 11], [3.2, 4]], mirror: x}
  - {name: fins, prism: [[3, 2.4], [8, 2.4], [9, 7.2], [7, 7.2]], x: [wings - 1, wings], mirror: x}
  - {name: lasers, color: lasers, box: [[wings - 2, wings - 1], [-3, 5], [2.4, 3.2]], mirror: x}
  - {name: tail, color: wings, prism: [[4, 4.8], [8, 4.8], [9, 8.4], [7, 8.4]], x: 1}
