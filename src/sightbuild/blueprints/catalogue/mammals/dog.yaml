name: dog
also: [puppy, doggy, doggie, pup, hound, beagle, pooch]
near: [greyhound, rottweiler, great dane, boxer dog, whippet, doberman]
like: mammal body
colors: {coat: [medium nougat, white, dark tan, bright light orange], ears: [reddish brown, black, dark brown, dark orange], spots: ears, belly: white, feet: white, snout: white, collar: [red, blue], tongue: dark pink}
numbers: {legs: [3.6, 2.4, 4.8], tail: [3.6, 2.4, 4.8], neck: 2.8, snout: 3, reach: 0}
features: {collar: usually, spots: sometimes}
parts:
  - {name: tail, color: tail, prism: [[length / 2 - 2, back - 1.6], [length / 2, back - 1.6], [length / 2 + 2, back + 0.8], [length / 2 + 2, back + tail], [length / 2 + 1, back + tail], [length / 2, back + 0.8]], x: 1}
  - {name: paws, color: feet, box: [[width - 2, width], [-length / 2 - 1, 1 - length / 2], [0, 0.8]], copies: [[0, length - 2, 0]], mirror: x}
  - {name: collar, if: collar, color: collar, box: [3, [head_y - 1, head_y + 3], [back - 0.4, back + 0.4]]}
  - name: head
    parts:
      - {name: ears, color: ears, prism: [[2, 2.4], [4, 2.4], [5, 1.2], [5, -2], [3, -2], [3, 1.2], [2, 1.6]], y: [-1, 2], mirror: x}
      - {name: blaze, paint: snout, only: skull, box: [1, [-2, -1], [0, 2.4]]}
      - {name: tongue, color: tongue, box: [1, [-2 - snout, -2], [-2.8, -2]]}
