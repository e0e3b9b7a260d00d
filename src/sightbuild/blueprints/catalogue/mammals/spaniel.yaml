name: spaniel
also: [cocker spaniel, springer spaniel]
like: labrador
colors: {coat: [white, medium nougat], ears: [reddish brown, dark orange], spots: ears}
numbers: {shoulders: [8.4, 7.2, 9.6]}
features: {spots: on}
parts:
  - {name: ears, color: ears, box: [[2, 5], [-2, 1], [-4.4, 2.4]], round: 0.8, mirror: x}
