name: fighter jet
also: [fighter, fighter plane, jet fighter, warplane]
colors: {body: [light bluish grey, dark bluish grey, white], wings: body, cockpit: [dark azure, yellow], nose: black, missiles: [white, white, red], tips: red, engines: black}
numbers: {wings: [10, 9, 11]}
parts:
  - {name: wheels, color: engines, box: [[2, 3], [3, 5], [0, 1.2]], mirror: x}
  - {name: nose wheel, color: engines, box: [1, [-6, -5], [0, 1.2]]}
  - {name: body, prism: [[-1, -11], [1, -11], [2, -6], [3, -2], [3, 9], [-3, 9], [-3, -2], [-2, -6]], z: [1.2, 3.6]}
  - {name: nose, color: nose, wedge: [1, [-14, -10], [1.6, 3.2]], high: back}
  - {name: cockpit, color: cockpit, prism: [[-9, 3.6], [-1, 3.6], [-4, 5.2], [-6, 5.2]], x: 1}
  - {name: wings, color: wings, prism: [[0, -3], [3, -3], [wings, 4], [wings, 6], [0, 6]], z: [2.4, 3.2], mirror: x}
  - {name: missiles, color: missiles, box: [[wings - 1, wings], [0, 6], [3.2, 4]], mirror: x}
  - {name: tips, paint: tips, only: missiles, box: [wings, [0, 1], [3.2, 4]]}
  - {name: tailplane, color: wings, prism: [[0, 7], [3, 7], [6, 10], [6, 11], [0, 10]], z: [2.4, 3.2], mirror: x}
  - {name: fins, prism: [[4, 3.6], [9, 3.6], [10, 8.4], [8, 8.4]], x: [2, 3], mirror: x}
  - {name: flashes, paint: tips, only: fins, box: [3, [4, 11], [7.2, 8.4]]}
  - {name: engines, color: engines, box: [2, [8, 11], [1.2, 2.4]]}
