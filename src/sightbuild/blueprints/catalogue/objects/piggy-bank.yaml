name: piggy bank
also: [money box]
colors: {body: [bright pink, medium azure, white], snout: dark pink, eyes: black, coin: yellow}
features: {coin: usually}
parts:
  - {name: legs, box: [[1, 3], [2, 4], [0, 2.4]], mirror: xy}
  - {name: body, box: [4, 5, [1.2, 8.4]], round: 1.6}
  - {name: snout, color: snout, box: [2, [-7, -4], [3.2, 5.6]]}
  - {name: ears, color: snout, wedge: [[1, 3], [-4, -2], [8, 10.4]], mirror: x}
  - {name: slot, paint: eyes, box: [1, [-1, 3], [8, 8.4]]}
  - {name: coin, if: coin, color: coin, cylinder: [1, [-1, 3], [8, 12]], axis: x}
  - {name: eyes, color: eyes, dot: [1.5, -5, 6.6], from: front, mirror: x}
  - {name: nostrils, color: eyes, dot: [1.5, -7, 4.4], from: front, mirror: x}
