name: car
also: [automobile, motor car, motorcar, sedan, saloon, family car, toy car]
near: [hatchback]
like: car body
colors: {body: [red, blue, yellow, green, white], roof: [body, white], lights: [yellow, yellow, white, yellow, yellow], tail lights: orange, stripe: [white, white, black, white, red], spoiler: black}
numbers: {rear: [6, 5, 8], cabin: [2.4, 2.4, 3.6]}
features: {stripe: sometimes, spoiler: off}
parts:
  - {name: stripe, if: stripe, paint: stripe, only: [bonnet, roof], box: [1, length, [0, top]]}
  - {name: spoiler, if: spoiler, color: spoiler, box: [width, [6, 8], [waist - 0.4, waist + 1.2]]}
