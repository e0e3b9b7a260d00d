name: sphinx
also: [great sphinx, egyptian sphinx]
colors: {stone: [tan, dark tan], headdress: bright light orange, stripes: [blue, dark turquoise], plinth: [dark tan, medium nougat], eyes: black}
numbers: {paws: [10, 9, 11]}
places: {head: [0, -3, 14, 5], back: [0, 4, 6, 5]}
parts:
  - {name: plinth, color: plinth, box: [5, [-paws - 1, 11], [0, 0.8]]}
  - {name: body, box: [3, [-4, 10], [-0.8, 6]], round: 1.6}
  - {name: haunches, box: [[2, 4], [5, 10], [0, 4.8]], round: 1.4, mirror: x}
  - {name: legs, box: [[2, 4], [-paws, -1], [0.8, 2.8]], round: 0.6, mirror: x}
  - {name: paws, box: [[3, 5], [2, 7], [0.8, 2]], mirror: x}
  - {name: chest, box: [3, [-5, 0], [0.8, 8]]}
  - name: head
    at: [0, -3, 10.4]
    parts:
      - {name: headdress, color: headdress, prism: [[-5, -2.4], [5, -2.4], [5, -0.4], [3, 3.6], [-3, 3.6], [-5, -0.4]], y: [-2, 2]}
      - {name: lappets, color: headdress, box: [[2, 4], [-3, -1], [-5.6, -2]], mirror: x}
      - {name: stripes, paint: stripes, only: [headdress, lappets], stripes: {axis: z, every: 1.6, width: 0.8}}
      - {name: face, box: [2, [-3, 0], [-2.4, 2]]}
      - {name: nose, box: [1, [-4, -2], [-0.8, 0.4]], taper: [1, 0.6]}
      - {name: beard, color: stripes, box: [1, [-3, -1], [-4.4, -2.4]]}
      - {name: mouth, color: plinth, dot: [0, -3, -1.4], from: front, size: [2, 0.4]}
      - {name: eyes, color: eyes, dot: [1.5, -3, 0.8], from: front, mirror: x}
