name: ferret
near: [weasel, stoat, polecat]
like: low body
colors: {coat: [tan, white], legs: dark brown, tail: dark brown, snout: white, mask: dark brown, eyes: white, nose: bright pink}
numbers: {width: 2, length: 16, depth: 3.6, neck: 0.8, tail: [8, 6, 9]}
parts:
  - {name: body, box: [width, [-9, 8], [legs, back]], round: 1}
  - {name: tail, color: tail, prism: [[7, back - 0.4], [8 + tail, 1.2], [8 + tail, 0], [6 + tail, 0], [7, back - 2.4]], x: 1}
  - {name: head, parts: [{name: mask, paint: mask, only: skull, box: [3, [-2, 0], [0, 1.6]]}]}
