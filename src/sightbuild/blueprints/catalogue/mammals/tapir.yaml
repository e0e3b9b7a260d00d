name: tapir
like: low body
colors: {coat: black, saddle: white, eyes: white, nose: dark bluish grey}
numbers: {legs: [3.2, 2.8, 4], depth: 6}
parts:
  - {name: blanket, paint: saddle, only: body, box: [4, [-2, 5], [legs, back]]}
  - {name: snout, color: snout, prism: [[-1, 0.4], [-4, 0], [-6, -1.6], [-6, -3.2], [-4, -3.2], [-4, -2], [-1, -2]], x: 1}
