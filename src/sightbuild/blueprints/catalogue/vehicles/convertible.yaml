name: convertible
also: [cabriolet, roadster, open-top car]
like: car body
colors: {body: [bright pink, red, medium azure], seats: white}
features: {roof: off}
parts:
  - {name: seats, color: seats, box: [[1, 3], [2, 3], [3.2, 6]], mirror: x}
