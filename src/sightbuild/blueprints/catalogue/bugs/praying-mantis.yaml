name: praying mantis
also: [mantis]
colors: {body: [lime, tan, bright pink], wings: [green, dark tan, dark pink], eyes: yellow, pupils: black}
parts:
  - {name: abdomen, box: [2, [0, 11], [3.2, 6]], round: 1}
  - {name: wings, color: wings, wedge: [2, [1, 12], [5.6, 7.2]], high: front}
  - {name: thorax, box: [1, [-1, 2], [4, 13.2]], lean: [0, -2]}
  - name: legs
    mirror: x
    copies: [[0, 0, 0], [0, 6, 0]]
    parts:
      - {name: thigh, box: [[1, 5], [1, 2], [4, 4.8]]}
      - {name: shin, box: [[4, 5], [1, 2], [0, 4.8]]}
  - {name: shoulders, box: [3, [-3, -1], [9.6, 10.8]]}
  - {name: arms, color: wings, prism: [[-1, 10.4], [-3, 10.4], [-4, 8.8], [-7, 12], [-9, 11.2], [-9, 7.6], [-8, 7.6], [-7.5, 10], [-4, 6.8], [-3, 6.8]], x: [2, 3], mirror: x}
  - {name: head, prism: [[-1, 12], [1, 12], [4, 15.2], [4, 16], [-4, 16], [-4, 15.2]], y: [-4, -1]}
  - {name: eyes, color: eyes, box: [[2, 4], [-4, -1], [14.8, 16.8]], mirror: x}
  - {name: pupils, color: pupils, dot: [2.5, -4, 15.6], from: front, mirror: x}
  - {name: antennae, color: wings, box: [[1, 2], [-2, -1], [16, 19.2]], mirror: x}
