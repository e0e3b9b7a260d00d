name: gazelle
also: [antelope]
near: [impala, springbok]
like: deer
colors: {coat: [bright light orange, medium nougat], antlers: black}
features: {spots: off, antlers: off}
parts:
  - {name: flank, paint: antlers, only: body, box: [3, 4, [legs + 1.2, legs + 2]]}
  - {name: head, parts: [{name: horns, color: antlers, prism: [[-1, 1.6], [1, 1.6], [2, 4], [3, 7.2], [2, 7.2], [0, 4]], x: [0.5, 1.5], mirror: x}]}
