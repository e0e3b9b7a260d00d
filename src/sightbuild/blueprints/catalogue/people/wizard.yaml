name: wizard
also: [sorcerer]
near: [magician]
like: person body
colors: {shirt: [blue, dark purple, light bluish grey], trousers: shirt, hat: shirt, hair: white, beard: white, staff: reddish brown, gem: medium azure, stars: yellow}
features: {skirt: on, hat: on, beard: on, staff: on}
drop: [mouth, legs, hips]
parts:
  - {name: skirt, color: skirt, box: [5, 4, [0.8, legs + 0.4]], taper: [0.6, 0.5]}
  - name: head
    parts:
      - {name: brim, if: hat, color: hat, cylinder: [5, 5, [5.2, 6]]}
      - {name: hat, if: hat, color: hat, cylinder: [3, 3, [6, 13.2]], taper: 0.25}
      - {name: beard, if: beard, color: beard, prism: [[-3, 2], [3, 2], [3, 0], [1, -4], [-1, -4], [-3, 0]], y: [-4, -2]}
      - {name: stars, if: hat, color: stars, dot: [-0.5, -3, 7.6], from: front, copies: [[1, 1, 2]]}
  - {name: staff, if: staff, color: staff, box: [[4, 5], [-5, -3], [0, 15.2]]}
  - {name: gem, if: staff, color: gem, box: [[4, 6], [-5, -3], [15.2, 16.8]]}
