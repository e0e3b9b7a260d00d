name: pharaoh
like: person body
colors: {shirt: white, sleeves: skin, trousers: skin, skin: medium nougat, shoes: headdress, headdress: bright light orange, stripes: blue}
drop: [hair, long hair]
parts:
  - {name: hips, box: [4, 3, [legs - 3.2, legs]]}
  - {name: collar, paint: headdress, only: torso, box: [3, 2, [shoulders - 2, shoulders]]}
  - name: head
    parts:
      - {name: headdress, color: headdress, prism: [[-4, 0], [4, 0], [6, 2], [3, 7.2], [-3, 7.2], [-6, 2]], y: [-1, 3]}
      - {name: stripes, paint: stripes, only: headdress, stripes: {axis: z, every: 1.6, width: 0.8}}
      - {name: beard, color: stripes, box: [1, [-4, -2], [-1.2, 0.8]]}
