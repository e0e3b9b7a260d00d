name: mallard
also: [mallard duck, drake]
like: duck
colors: {feathers: [light bluish grey, dark tan], head: [green, reddish brown], breast: [reddish brown, medium nougat], wings: [dark tan, dark brown], beak: yellow, collar: white, flash: blue}
features: {feet: on}
parts:
  - name: bird
    parts:
      - {name: breast, paint: breast, only: body, box: [4, [-6, -2], 6]}
      - {name: collar, color: collar, cylinder: [2, [-5, -1], [5.2, 6]]}
      - {name: flash, color: flash, dot: [5, 1, 3.6], size: [2, 0.8], from: right, mirror: x}
      - {name: tail feathers, paint: eyes, only: tail, box: [2, [5, 8], 8]}
