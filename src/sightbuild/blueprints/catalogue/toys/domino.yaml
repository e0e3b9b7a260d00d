name: domino
colors: {tile: [white, black], pips: [black, white]}
parts:
  - {name: tile, box: [[-3, 4], 1, [0, 15.6]]}
  - {name: pips, picture: [.k...k., ...k..., .k...k., ......., kkkkkkk, ......., .k....., ...k..., .....k.], key: {k: pips}, at: [0.5, -1, 7.8], size: [1, 1.2]}
