name: doughnut
also: [donut]
colors: {icing: [bright pink, reddish brown, white], dough: medium nougat, sprinkles: white}
features: {sprinkles: usually}
parts:
  - {name: dough, color: dough, torus: [8, 8, [-0.4, 4.8]]}
  - {name: icing, paint: icing, box: [8, 8, [2.4, 4.8]]}
  - {name: sprinkles, if: sprinkles, color: [sprinkles, yellow, medium azure], dot: [0, 0, 4.8], from: top, ring: {count: 12, radius: 5.4}}
