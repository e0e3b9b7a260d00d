name: werewolf
like: person body
colors: {shirt: [dark bluish grey, reddish brown], skin: shirt, shoes: shirt, trousers: dark blue, eyes: yellow, snout: light bluish grey, teeth: white}
drop: [hair, long hair, mouth]
parts:
  - {name: tail, prism: [[1, legs - 1.2], [5, legs - 3.6], [7, legs - 2.4], [1, legs + 1.2]], x: 1}
  - {name: claws, paint: teeth, only: hands, box: [6, [-4, -3], [0, 20]]}
  - name: head
    parts:
      - {name: snout, color: snout, box: [2, [-6, -2], [0.4, 2.8]]}
      - {name: ears, prism: [[1, 5.2], [3, 5.2], [3, 8.4], [2, 8.4]], y: 1, mirror: x}
      - {name: nose, color: black, dot: [0, -6, 2.4], from: front, size: [2, 0.8]}
      - {name: teeth, picture: [t..t], key: {t: teeth}, at: [0, -6, 0.8]}
