name: viking
like: person body
colors: {shirt: [reddish brown, dark green], trousers: dark tan, helmet: light bluish grey, horns: white, beard: [orange, yellow], hair: beard, shield: red}
drop: [mouth]
parts:
  - {name: shield, color: shield, cylinder: [[-7, -1], [-5, -3], [4.8, 10.8]], axis: y}
  - {name: boss, color: helmet, dot: [-4, -5, 7.8], from: front, size: [2, 1.6]}
  - name: head
    parts:
      - {name: hair, paint: hair, only: face, box: [3, [0, 3], [1.6, 6]]}
      - {name: helmet, color: helmet, box: [3, 3, [4.4, 7.2]], round: 0.8}
      - {name: horns, color: horns, prism: [[2, 4.8], [4, 4.8], [5, 6], [5, 9.2], [4, 9.2], [4, 6.4], [2, 6.4]], y: 1, mirror: x}
      - {name: beard, color: beard, box: [3, [-4, -2], [-0.8, 2]]}
