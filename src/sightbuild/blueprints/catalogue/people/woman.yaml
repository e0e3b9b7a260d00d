name: woman
also: [girl, lady, mum, mom]
near: [doll]
like: person body
colors: {shirt: [dark purple, yellow, medium azure], skirt: [dark pink, blue, white], trousers: skirt, skin: [tan, medium nougat, reddish brown], hair: [dark orange, black, black]}
features: {long hair: on, skirt: usually}
parts:
  - {name: legs, unless: skirt}
  - {name: hips, unless: skirt}
  - {name: skirt, box: [5, 4, [0.8, legs + 0.4]], color: skirt, if: skirt, taper: [0.6, 0.5]}
