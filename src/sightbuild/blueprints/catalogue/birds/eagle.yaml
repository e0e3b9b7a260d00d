name: eagle
also: [bald eagle]
colors: {feathers: [reddish brown, dark brown], wing tips: [dark brown, black], head: [white, medium nougat], tail: head, beak: yellow, feet: yellow, eyes: black, rock: dark bluish grey}
numbers: {wings: [12, 10, 13]}
places: {head: [0, -1, 16, 4], back: [0, 2, 10, 4]}
parts:
  - {name: rock, color: rock, box: [4, [-3, 4], [0, 2.4]], taper: 0.75}
  - {name: feet, color: feet, box: [[1, 3], [-3, 1], [2.4, 3.2]], mirror: x}
  - {name: legs, color: feet, box: [[1, 2], [-1, 1], [2.4, 5.6]], mirror: x}
  - {name: tail, color: tail, prism: [[1, 7], [3, 7], [7, 4], [7, 3.2], [4, 3.6], [1, 5]], x: 2}
  - {name: wings, prism: [[2, 7.2], [5, 7.6], [7, 9.2], [wings - 3, 9.6], [wings - 3, 11], [wings - 1, 11.6], [wings - 1, 13], [wings, 13.6], [wings + 1, 17.2], [7, 15.2], [4, 12], [2, 11.2]], y: [0, 2], mirror: x}
  - {name: wing tips, paint: wing tips, only: wings, prism: [[3, 6], [15, 6], [15, 18], [wings - 1, 17], [wings - 3, 13.2], [3, 8.4]], y: 3, mirror: x}
  - {name: body, ball: [3, 3, [4, 13.2]]}
  - {name: head, color: head, box: [2, [-3, 1], [10.8, 16]], round: 1}
  - {name: beak, color: beak, prism: [[-2, 14.4], [-5, 14.4], [-6, 13.6], [-6, 12], [-5, 12], [-5, 12.8], [-2, 12.8]], x: 1}
  - {name: eyes, color: eyes, dot: [1.5, -3, 14.4], from: front, mirror: x}
