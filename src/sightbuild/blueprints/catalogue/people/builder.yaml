name: builder
also: [construction worker, workman]
like: person body
colors: {shirt: [orange, lime], sleeves: light bluish grey, shoes: reddish brown, skin: [tan, reddish brown], helmet: [yellow, white], bands: white, belt: dark brown}
features: {helmet: on, hair: off}
parts:
  - {name: bands, paint: bands, only: torso, box: [3, 2, [legs + 2, legs + 2.8]]}
  - {name: braces, paint: bands, only: torso, box: [[1, 2], 2, [legs + 2, shoulders]], mirror: x}
  - {name: belt, paint: belt, only: hips, box: [3, 2, [legs - 0.8, legs]]}
  - name: helmet
    if: helmet
    color: helmet
    parts:
      - {box: [4, [-5, 4], [crown - 1.2, crown - 0.4]]}
      - {box: [3, 3, [crown - 0.4, crown + 2]], taper: 0.67}
