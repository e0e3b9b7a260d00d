name: firefighter
also: [fireman]
like: person body
colors: {shirt: [dark blue, dark tan], trousers: shirt, helmet: [red, yellow], stripes: yellow, tank: light bluish grey, skin: [tan, medium nougat, reddish brown]}
parts:
  - {name: stripes, paint: stripes, only: [torso, legs], box: [3, 2, [2, 2.8]], copies: [[0, 0, 5.2]]}
  - {name: tank, color: tank, box: [1, [2, 4], [legs, shoulders]]}
  - name: head
    parts:
      - {name: hair, paint: hair, only: face, box: [3, [0, 3], [1.6, 6]]}
      - {name: brim, color: helmet, box: [4, [-4, 5], [4.8, 5.6]]}
      - {name: helmet, color: helmet, box: [3, 3, [5.6, 8]], taper: 0.5}
      - {name: badge, color: white, dot: [0, -3, 6.2], from: front, size: [2, 1.2]}
