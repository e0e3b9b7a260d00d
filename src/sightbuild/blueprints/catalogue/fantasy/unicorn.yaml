name: unicorn
like: horse
colors: {coat: [white, bright pink, white], mane: [dark pink, medium lavender, medium azure], streaks: [medium lavender, medium azure, yellow], snout: [bright pink, white, bright pink], feet: bright light orange, saddle: medium lavender}
numbers: {legs: [6, 4.8, 7.2]}
features: {horn: on, socks: off, saddle: off, wings: sometimes}
parts:
  - {name: tail, color: tail, prism: [[5, back], [7, back + 1.2], [9, back + 1.2], [10, back - 1.2], [10, back - 4.8], [11, back - 6], [8, back - 6], [7, back - 2], [5, back - 2]], x: 0.5}
  - {name: streaks, paint: streaks, only: [mane, tail], stripes: {axis: z, every: 2.4, width: 1.2}}
