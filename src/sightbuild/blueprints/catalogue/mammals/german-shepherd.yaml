name: german shepherd
also: [alsatian, police dog]
like: wolf
colors: {coat: [medium nougat, dark orange], belly: coat, legs: coat, snout: black, ears: black, tail: black, patch: black, eyes: black, nose: dark bluish grey, tongue: dark pink}
drop: [cheeks, chest, tail tip]
parts:
  - {name: patch, paint: patch, only: [body, neck], prism: [[-4, back + 2], [-2, legs + 1.6], [3, legs + 2], [6, back - 1.2], [6, back + 2]], x: 3}
  - name: head
    parts:
      - {name: ears, color: ears, prism: [[1, 1.2], [3, 1.2], [3, 5.6], [2, 5.6], [1, 3.2]], y: [0, 1], mirror: x}
      - {name: tongue, color: tongue, box: [1, [-5, -2], [-2.4, -2]]}
