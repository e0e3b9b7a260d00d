name: toad
like: frog
colors: {skin: [dark tan, olive green], legs: [reddish brown, dark tan], belly: tan, toes: skin, eyes: bright light orange, spots: dark brown}
features: {spots: on, lily pad: off}
numbers: {eyes: 2}
parts:
  - {name: body, ball: [6, [-4, 7], [-1.2, 7.2]]}
  - {name: warts, color: legs, box: [[1, 2], [1, 2], [6, 7.6]], copies: [[0, 3, -0.8], [2, 1, -0.8]], mirror: x}
  - {name: eyes, picture: [www, kkw], key: {w: eyes, k: pupils}, at: [2.5, -4, 8.8], mirror: x}
