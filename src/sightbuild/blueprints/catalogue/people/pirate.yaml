name: pirate
also: [pirate captain]
like: person body
colors: {shirt: [red, dark blue], trousers: black, hat: black, skull: white, belt: reddish brown, stripes: white, sword: light bluish grey, hair: black, beard: black}
features: {sword: usually, hat: on}
drop: [mouth]
parts:
  - name: head
    parts:
      - {name: hat, if: hat, color: hat, prism: [[-6, 5.2], [6, 5.2], [6, 6.8], [4, 6.8], [2, 9.2], [-2, 9.2], [-4, 6.8], [-6, 6.8]], y: [-3, 2]}
      - {name: skull, if: hat, picture: [.ww., .ww., w..w], key: {w: skull}, at: [0, -3, 7.2]}
      - {name: beard, color: beard, box: [2, [-4, -2], [-0.8, 1.6]]}
      - {name: eyepatch, color: hat, dot: [2, -3, 3.6], from: front, size: [2, 2]}
  - {name: stripes, paint: stripes, only: torso, box: [2, [-2, -1], [legs + 1.2, shoulders]], stripes: {axis: z, every: 1.6, width: 0.8}}
  - {name: belt, paint: belt, only: torso, box: [3, 2, [legs, legs + 0.8]]}
  - {name: peg leg, paint: medium nougat, only: [legs, shoes], box: [[-3, 0], 2, [0, 3.6]]}
  - {name: sword, if: sword, color: sword, box: [[4, 5], [-4, -3], [legs + 2.8, legs + 9.6]]}
