name: police officer
also: [policeman, cop]
near: [policewoman]
like: person body
colors: {shirt: [blue, dark blue], trousers: dark blue, cap: dark blue, badge: yellow, belt: black, skin: [medium nougat, tan, reddish brown]}
parts:
  - {name: belt, paint: belt, only: torso, box: [3, 2, [legs, legs + 0.8]]}
  - {name: badge, color: badge, dot: [1.5, -2, legs + 4], from: front, size: [1, 1.2]}
  - name: head
    parts:
      - {name: hair, paint: hair, only: face, box: [3, [0, 3], [1.6, 6]]}
      - {name: peak, color: belt, box: [3, [-5, 3], [4.8, 5.6]]}
      - {name: cap, color: cap, box: [3, 3, [5.6, 7.2]]}
      - {name: cap badge, color: badge, dot: [0, -3, 6.4], from: front, size: [2, 0.8]}
