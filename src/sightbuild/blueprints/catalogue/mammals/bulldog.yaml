name: bulldog
like: dog
colors: {coat: [white, tan], ears: [dark orange, reddish brown], spots: ears}
numbers: {legs: [2.4, 2, 2.8], width: 4, snout: 1, neck: 1.2, tail: 1.2, head: 1.2}
features: {spots: on}
parts:
  - {name: snout, color: snout, box: [3, [-3, -1], [-3.2, -0.4]], round: 0.6}
  - {name: ears, color: ears, box: [[2, 4], [-1, 1], [1.2, 2.8]], mirror: x}
