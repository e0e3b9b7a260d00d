name: pangolin
like: low body
colors: {coat: [medium nougat, dark tan], scales: [reddish brown, dark brown], snout: light nougat, feet: light nougat}
numbers: {length: 10, neck: -2.4, snout: 4}
places: {head: [0, head_y, head_z + 1.6, 4]}
parts:
  - {name: tail, prism: [[3, back - 0.4], [8, 3.6], [14, 1.2], [14, 0], [9, 0], [3, 2]], x: 2}
  - {name: plates, wedge: [2, [-4, -2], [back - 0.4, back + 0.8]], copies: [[0, 2, 0.4], [0, 4, 0.4], [0, 6, 0]]}
  - {name: scales, paint: scales, only: [body, tail, plates], checks: 2}
  - name: head
    parts:
      - {name: skull, color: snout, box: [2, [-2, 3], 1.6], round: 0.7}
      - {name: snout, color: snout, prism: [[-1, 0.8], [-2, 0.8], [-6, -0.8], [-6, -1.6], [-1, -1.6]], x: 1}
      - {name: ears, color: ears, box: [[1, 2], [0, 1], [1.2, 2]], mirror: x}
      - {name: eyes, color: eyes, dot: [2, -0.5, 0.4], from: right, mirror: x}
