name: metronome
colors: {case: [reddish brown, black, red], face: tan, arm: black, weight: bright light orange, base: dark brown}
parts:
  - {name: base, color: base, box: [5, 4, [0, 1.2]]}
  - {name: case, prism: [[-5, 1.2], [5, 1.2], [2, 14], [0, 15.2], [-2, 14]], y: [-2, 4]}
  - {name: face, paint: face, prism: [[-3, 4.4], [3, 4.4], [1, 13.2], [-1, 13.2]], y: [-2, -1]}
  - {name: front, prism: [[-5, 1.2], [5, 1.2], [4, 4.4], [-4, 4.4]], y: [-4, -2]}
  - {name: arm, color: arm, prism: [[-1, 4.4], [1, 4.4], [5, 14], [3, 14]], y: [-3, -2]}
  - {name: weight, color: weight, box: [[1, 5], [-4, -2], [10, 11.6]]}
