name: seagull
also: [gull, sea gull]
like: bird
colors: {feathers: white, breast: white, wings: [light bluish grey, dark bluish grey], wing tips: black, tail: white, beak: yellow, spot: red, feet: [orange, bright pink]}
numbers: {legs: [3.6, 2.8, 4.4]}
parts:
  - name: bird
    parts:
      - {name: tail, color: tail, prism: [[2, 1.2], [3 + tail, 3.2], [3 + tail, 4], [2, 5]], x: 2}
      - {name: wings, color: wings, prism: [[2, 3.6], [6, 6.4], [11, 6.8], [11, 7.6], [6, 8], [2, 5.6]], y: [-1, 3], mirror: x}
      - {name: wing tips, paint: wing tips, box: [[9, 11], 4, [5, 9]], mirror: x}
      - {name: beak, color: beak, box: [1, [-7, -3], [6.4, 7.6]]}
      - {name: spot, paint: spot, box: [1, [-7, -6], [6.4, 6.8]]}
