name: singer
also: [pop star]
near: [rock star]
like: person body
colors: {shirt: [magenta, bright light orange], trousers: black, hair: [yellow, black], microphone: dark bluish grey}
features: {long hair: usually}
parts:
  - {name: stand, color: black, box: [[-4, -3], [-5, -3], [0, shoulders]]}
  - {name: microphone, color: microphone, box: [[-4, -2], [-6, -4], [shoulders, shoulders + 2]]}
  - {name: star, picture: [.ww., wwww, .ww.], key: {w: white}, at: [0, -2, legs + 3.6]}
