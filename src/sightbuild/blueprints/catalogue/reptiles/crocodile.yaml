name: crocodile
also: [croc]
colors: {skin: [green, olive green, sand green], spikes: dark green, belly: [lime, tan, tan], teeth: white, tongue: red, eyes: yellow, pupils: black}
numbers: {snout: [8, 6, 9], tail: [11, 9, 13]}
features: {spikes: on}
places: {head: [0, -6, 6, 4], back: [0, 0, 4.4, 6], mouth: [0, -6 - snout, 2, 4]}
parts:
  - {name: body, box: [3, [-7, 5], [0, 4.4]], round: 1.2}
  - {name: tail, limb: [[0, 4, 1.4, 2.4], [0, 4 + tail / 2, 0.8, 1.8], [3, 4 + tail, 0.4, 0.8]], smooth: yes}
  - {name: belly, paint: belly, box: [4, [-7, 5], [0, 1.2]]}
  - name: legs
    mirror: x
    copies: [[0, 7, 0]]
    parts:
      - {wedge: [[2, 6], [-4, -2], [1.2, 3.6]], high: left}
      - {name: feet, box: [[4, 6], [-5, -2], [0, 1.2]]}
      - {name: claws, color: teeth, box: [[4, 6], [-6, -4], [0, 0.4]]}
  - {name: jaw, color: belly, box: [2, [-7 - snout, -5], [0, 1.2]]}
  - {name: tongue, color: tongue, box: [1, [-6 - snout, -7], [1.2, 1.6]]}
  - {name: teeth, color: teeth, box: [[1, 2], [-7 - snout, -6 - snout], [1.2, 2.4]], row: {count: 4, step: [0, 2, 0]}, mirror: x}
  - {name: snout, box: [2, [-7 - snout, -5], [2.4, 3.6]]}
  - {name: head, wedge: [2, [-10, -6], [3.6, 4.8]]}
  - {name: nostrils, color: spikes, box: [[1, 2], [-7 - snout, -6 - snout], [3.6, 4]], mirror: x}
  - {name: brows, box: [[1, 3], [-7, -5], [3.2, 6.4]], mirror: x}
  - {name: spikes, if: spikes, color: spikes, box: [[1, 2], [-3, -2], [4, 5.2]], row: {count: 4, step: [0, 2, 0]}, mirror: x}
  - {name: tail spikes, if: spikes, color: spikes, box: [1, [5, 6], [2.4, 4.8]], row: {count: 3, step: [0, 2, -0.4]}}
  - {name: eyes, picture: [ky], key: {k: pupils, y: eyes}, size: [1, 1.2], at: [2, -7, 5.4], mirror: x}
