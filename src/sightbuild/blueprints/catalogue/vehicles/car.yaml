name: car
also: [automobile, motor car, sedan, hatchback, family car]
like: car body
colors: {body: [red, blue, yellow, green, white], roof: [body, white], lights: [yellow, yellow, white, yellow, yellow], tail lights: orange, stripe: [white, white, black, white, red]}
numbers: {rear: [6, 5, 8], cabin: [2.8, 2.4, 3.6]}
features: {stripe: sometimes}
parts:
  - {name: stripe, if: stripe, paint: stripe, only: [bonnet, roof], box: [1, length, [0, top]]}
