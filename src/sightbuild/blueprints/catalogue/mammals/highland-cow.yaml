name: highland cow
like: mammal body
colors: {coat: [dark orange, reddish brown], snout: light nougat, horns: white, fringe: medium nougat, feet: dark brown}
numbers: {legs: [2.8, 2.4, 3.6], length: 12, width: 4, depth: 6.8, neck: -1.2, reach: 1}
drop: [neck]
parts:
  - {name: hair, box: [[3, 5], [-5, -4], [legs - 0.8, back - 2]], row: {count: 5, step: [0, 2, 0]}, mirror: x}
  - {name: tail, color: tail, box: [1, [5, 7], [legs, back - 1]]}
  - {name: ears, color: ears, box: [[2, 5], [0, 1], [-0.4, 0.8]], mirror: x}
  - name: head
    parts:
      - {name: fringe, color: fringe, box: [3, [-3, 2], [1.2, 2.8]]}
      - {name: horns, color: horns, prism: [[2, 1.2], [7, 1.2], [8, 4.4], [7, 4.4], [6, 2.4], [2, 2.4]], y: [-1, 1], mirror: x}
