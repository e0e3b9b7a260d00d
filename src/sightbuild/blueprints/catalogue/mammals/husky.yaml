name: husky
also: [siberian husky, sled dog, sledge dog]
like: dog
colors: {coat: [dark bluish grey, black, dark orange], ears: coat, legs: white, eyes: dark azure, spots: white}
numbers: {legs: [4, 3.6, 4.8]}
features: {spots: off}
drop: [blaze]
parts:
  - {name: tail, color: tail, prism: [[3, back - 1.6], [6, back - 1.6], [8, back + 1.2], [7, back + 4], [3, back + 4], [2, back + 2], [5, back + 2], [5, back + 0.4]], x: 1}
  - {name: tail tip, paint: belly, only: tail, box: [1, [1, 5], [back + 1.6, back + 5]]}
  - name: head
    parts:
      - {name: ears, color: ears, prism: [[1, 1.6], [3, 1.6], [3, 4.8], [2, 4.8], [1, 2.4]], y: [-1, 1], mirror: x}
      - {name: mask, paint: snout, only: skull, prism: [[0, -2.4], [3, -2.4], [3, 1.6], [1, 1.6], [1, 0.4], [0, 0.4]], y: [-2, -1], mirror: x}
      - {name: eyes, color: eyes, dot: [1.5, -2, 0.4], from: front, mirror: x}
