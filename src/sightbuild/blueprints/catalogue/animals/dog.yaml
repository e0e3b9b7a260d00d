name: dog
also: [puppy, doggy, hound, beagle]
like: four legs
colors: {coat: [medium nougat, white, dark tan, bright light orange], ears: [reddish brown, black, dark brown, dark orange], belly: white, feet: white, snout: white, collar: [red, blue], tongue: dark pink}
numbers: {legs: [3.6, 2.4, 4.8], tail: [3, 2, 5]}
features: {collar: usually, spots: sometimes}
parts:
  - {name: spots, if: spots, paint: ears, only: body, spots: {every: 4, size: 2.4}}
  - {name: collar, if: collar, paint: collar, only: [neck, body], box: [3, [head_y - 2, head_y + 4], [back - 1.2, back - 0.4]]}
  - name: head
    parts:
      - {name: ears, color: ears, box: [[3, 4], [-1, 1], [-1.6, 2]], mirror: x}
      - {name: ears, color: ears, box: [[2, 4], [-1, 1], [1.6, 2.4]], mirror: x}
      - {name: blaze, paint: snout, only: skull, box: [1, [-2, -1], [0, 2.4]]}
      - {name: tongue, color: tongue, box: [1, [-2 - snout, -2], [-2.8, -2]]}
