name: pigeon
also: [rock dove]
like: bird
colors: {feathers: [light bluish grey, tan], head: [dark bluish grey, dark tan], breast: feathers, collar: medium lavender, neck: dark turquoise, wings: feathers, bars: black, tail: head, beak: tan, feet: dark pink, eyes: orange}
numbers: {legs: [1.2, 1.2, 2]}
parts:
  - name: bird
    parts:
      - {name: body, box: [3, [-5, 5], [0, 6]], round: 2.6}
      - {name: tail, color: tail, prism: [[3, 1.2], [4 + tail, 1.2], [4 + tail, 2], [3, 4.4]], x: 2}
      - {name: head, color: head, box: [2, [-4, 0], [4.4, 9.6]], round: 1.4}
      - {name: neck, paint: neck, only: head, box: [3, 5, [5.6, 6.4]]}
      - {name: collar, paint: collar, only: [head, body], box: [3, [-5, 0], [4.8, 5.6]]}
      - {name: bars, paint: bars, only: wings, box: [4, [1, 2], 6], copies: [[0, 2, 0]]}
