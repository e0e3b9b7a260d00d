name: triceratops
like: mammal body
colors: {coat: [sand green, dark orange, dark turquoise], frill: [dark orange, bright light orange, yellow], rim: coat, horns: white, beak: coat, feet: horns, stripes: [dark green, reddish brown, dark blue]}
numbers: {legs: [2.8, 2.4, 3.6], length: 12, width: 3, depth: 6, neck: -1.6, reach: 2, tail: [7, 6, 9]}
features: {stripes: sometimes}
drop: [ears, nose, horn]
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 2.2}
  - {name: legs, color: legs, box: [[2, 4], [2, 5], [0, legs + 2.4]], mirror: xy}
  - {name: feet, paint: feet, only: legs, box: [5, length, [0, 0.8]]}
  - {name: tail, color: tail, prism: [[4, back - 0.8], [6 + tail, legs + 0.4], [6 + tail, legs - 0.4], [4, legs + 0.8]], x: 1}
  - name: head
    parts:
      - name: skull
        parts:
          - {name: rim, color: rim, cylinder: [6, [1, 2], [-2, 8]], axis: y}
          - {name: frill, color: frill, cylinder: [5, [0, 1], [-1.2, 6.8]], axis: y}
          - {name: face, prism: [[2, 2.4], [-2, 2.4], [-5, 0], [-5, -2.4], [2, -2.4]], x: 2}
      - {name: snout, color: beak, prism: [[-4, 0], [-7, -0.4], [-8, -2.4], [-4, -2.4]], x: 1}
      - {name: horns, color: horns, prism: [[-1, 1.6], [-1, 3.2], [-4, 4.8], [-7, 7.6], [-7, 6], [-5, 3.6], [-3, 1.6]], x: [1, 2], mirror: x}
      - {name: nose horn, color: horns, prism: [[-5, -0.4], [-6, 2], [-7, 2], [-7, -0.8]], x: 1}
      - {name: eyes, color: eyes, dot: [2, -1.5, 0.8], from: right, mirror: x}
