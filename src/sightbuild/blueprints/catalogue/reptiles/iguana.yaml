name: iguana
like: lizard
colors: {skin: [bright green, olive green], stripes: dark green, toes: lime, spikes: orange}
parts:
  - {name: spikes, color: spikes, roof: [1, [-5, -3], [2.4, 4.8]], ridge: x, row: {count: 4, step: [0, 3, 0]}}
