name: Statue of Liberty
also: [Lady Liberty]
odd: x
colors: {copper: sand green, pedestal: tan, base: dark tan, flame: bright light orange, tablet: dark turquoise, eyes: dark green}
parts:
  - {name: base, color: base, box: [4.5, 4, [0, 1.2]]}
  - {name: pedestal, color: pedestal, box: [2.5, 2, [1.2, 4.8]]}
  - {name: ledge, color: pedestal, box: [3.5, 3, [4.8, 5.6]]}
  - {name: robe, box: [2.5, 2, [5.6, 12.8]], taper: [0.9, 0.8]}
  - {name: chest, box: [2.5, [-1, 2], [12.8, 16.4]]}
  - {name: head, box: [1.5, [-2, 1], [16.4, 19.6]]}
  - {name: crown, box: [2.5, [-2, 0], [19.6, 20.4]]}
  - {name: rays, box: [0.5, [-2, -1], [20.4, 22.4]]}
  - {name: rays, box: [[1.5, 2.5], [-2, -1], [20.4, 21.6]], mirror: x}
  - {name: arm, prism: [[-1.5, 14], [-2.5, 14], [-4.5, 16.4], [-4.5, 23.6], [-3.5, 23.6], [-3.5, 17.6], [-1.5, 16.4]], y: [0, 1]}
  - {name: torch, box: [[-5.5, -2.5], [-1, 2], [23.6, 24]]}
  - {name: flame, color: flame, box: [[-5.5, -2.5], [-1, 2], [24, 26.8]], taper: 0.2}
  - {name: tablet, color: tablet, box: [[1.5, 3.5], [-2, 0], [12.4, 15.6]]}
  - {name: eyes, picture: [k.k], key: {k: eyes}, at: [0, -2, 18.4]}
