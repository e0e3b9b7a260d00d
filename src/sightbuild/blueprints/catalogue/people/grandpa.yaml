name: grandpa
also: [grandad, granddad, grandfather, old man]
like: person body
colors: {shirt: [dark green, dark red, dark tan], trousers: [dark bluish grey, dark tan, dark blue], skin: [tan, medium nougat, reddish brown], hair: white, beard: hair, buttons: yellow, walking stick: reddish brown}
features: {beard: usually, walking stick: usually}
parts:
  - {name: beard, if: beard, color: beard, box: [2, [-4, -2], [shoulders - 1.6, shoulders + 0.8]]}
  - {name: buttons, color: buttons, dot: [0, -2, legs + 1.2], from: front, size: [2, 0.4], copies: [[0, 0, 1.6]]}
  - {name: walking stick, if: walking stick, color: walking stick, box: [[-5, -4], [-4, -3], [0, legs + 1.6]]}
