name: cone
colors: {cone: [blue, red, green], stripe: white, tip: yellow}
parts:
  - {name: cone, cone: [6, 6, [0, 14.4]]}
  - {name: stripe, paint: stripe, box: [6, 6, [4.8, 7.2]]}
  - {name: tip, paint: tip, box: [6, 6, [10.8, 14.4]]}
