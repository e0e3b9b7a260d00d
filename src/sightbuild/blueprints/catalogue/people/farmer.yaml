name: farmer
like: person body
colors: {shirt: [red, green, white], trousers: blue, shoes: dark green, skin: [tan, medium nougat, reddish brown], hat: bright light yellow, handle: reddish brown, prongs: light bluish grey}
features: {hat: on, pitchfork: usually}
parts:
  - {name: dungarees, picture: [d..d, d..d, dddd, dddd, dddd], key: {d: trousers}, size: [1, 1.2], at: [0, -2, legs + 3]}
  - name: hat
    if: hat
    color: hat
    parts:
      - {cylinder: [5, 5, [crown - 0.8, crown]]}
      - {cylinder: [3, 3, [crown, crown + 2]]}
  - name: pitchfork
    if: pitchfork
    parts:
      - {color: handle, box: [[-5, -4], [-4, -3], [0, 9.6]]}
      - {color: prongs, box: [[-7, -2], [-5, -3], [9.6, 10.4]]}
      - {color: prongs, box: [[-7, -6], [-5, -4], [10.4, 13.2]], row: {count: 3, step: [2, 0, 0]}}
