name: warthog
also: [wart hog]
like: four legs
colors: {coat: [reddish brown, dark bluish grey, dark tan], snout: medium nougat, nose: bright pink, tusks: white, mane: black, feet: black, eyes: black}
numbers: {legs: 2.8, depth: 5.6, neck: 0, snout: 4, ears: 2, length: 11}
parts:
  - {name: mane, color: mane, wedge: [1, [head_y, 4], [back - 0.4, back + 2.8]], high: front}
  - name: head
    parts:
      - {name: snout, color: coat, box: [2, [-6, -1], [-2.4, 0]]}
      - {name: nose, color: nose, box: [2, [-7, -6], [-2.4, 0]]}
      - {name: nostrils, color: eyes, dot: [1.5, -7, -1.2], from: front, mirror: x}
      - {name: tusk roots, color: tusks, box: [[1, 4], [-5, -4], [-2, -1.2]], mirror: x}
      - {name: tusks, color: tusks, box: [[3, 4], [-5, -4], [-2, 1.6]], mirror: x}
