name: king
like: person body
colors: {shirt: [red, dark purple], trousers: dark blue, cape: shirt, crown: yellow, jewel: blue, beard: [white, reddish brown], hair: beard, fur: white}
features: {crown: on, beard: usually}
parts:
  - {name: cape, color: cape, box: [4, [1, 4], [0, shoulders]]}
  - {name: fur, paint: fur, only: torso, box: [1, 2, [legs, shoulders]]}
  - name: head
    parts:
      - {name: circlet, if: crown, color: crown, box: [3, 3, [5.6, 7.2]]}
      - {name: points, if: crown, color: crown, box: [[2, 3], [2, 3], [7.2, 8.8]], mirror: xy}
      - {name: jewel, if: crown, color: jewel, dot: [0, -3, 6.4], from: front, size: [2, 0.8]}
      - {name: beard, if: beard, color: beard, box: [2, [-4, -2], [-1.2, 1.2]]}
