name: dalmatian
also: [dalmatian dog, spotty dog]
like: dog
colors: {coat: white, ears: [black, dark brown]}
numbers: {legs: [5.2, 4.4, 6], depth: 4, length: 12, neck: 3.2}
features: {spots: on}
drop: [blaze]
parts:
  - {name: spots, if: spots, paint: spots, only: [body, legs], spots: {every: 2.4, size: 1.2}}
  - {name: tail, color: tail, prism: [[5, back - 1.6], [8, back - 0.8], [10, back + tail - 1.2], [9, back + tail - 1.2], [7, back + 0.4], [5, back - 0.4]], x: 1}
