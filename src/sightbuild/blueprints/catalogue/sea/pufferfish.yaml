name: pufferfish
also: [puffer fish, blowfish, puffer]
colors: {skin: [yellow, tan, lime], belly: white, spikes: [dark orange, reddish brown, dark green], fins: orange, eyes: white, pupils: black, lips: dark pink, stand: medium azure}
features: {spikes: on}
places: {head: [0, 0, 12, 4]}
parts:
  - {name: stand, color: stand, parts: [{cylinder: [4, 4, [0, 0.8]]}, {box: [1, 1, [0, 3]]}]}
  - {name: tail, color: fins, prism: [[4, 8], [8, 10], [8, 4.4], [4, 6]], x: 1}
  - {name: body, box: [5, 5, [2, 12]], round: 4}
  - {name: belly, paint: belly, only: body, box: [6, 6, [0, 6]]}
  - {name: fins, color: fins, prism: [[4, 6], [7, 5.2], [7, 8], [4, 7.2]], y: [0, 1], mirror: x}
  - name: spikes
    if: spikes
    color: spikes
    parts:
      - {box: [[1, 2], [1, 2], [11, 13.6]], mirror: xy}
      - {box: [[3, 4], [2, 3], [9, 12]], mirror: xy}
      - {box: [[3, 6], [2, 3], [7.6, 8.4]], mirror: xy}
      - {box: [[3, 5], [2, 3], [4, 4.8]], mirror: xy}
  - {name: lips, color: lips, box: [1, [-6, -4], [5.6, 6.8]]}
  - {name: eyes, picture: [ww, kw], key: {w: eyes, k: pupils}, at: [2, -5, 8.8], mirror: x}
