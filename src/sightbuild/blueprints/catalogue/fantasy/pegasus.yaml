name: pegasus
also: [winged horse, flying horse]
like: horse
colors: {coat: [white, white, black], mane: [medium azure, bright light orange, dark purple], snout: [light bluish grey, bright pink, dark bluish grey], feet: bright light orange, wings: coat, wing tips: [bright light blue, bright light yellow, medium lavender], eyes: [black, black, white]}
numbers: {legs: [6, 4.8, 7.2]}
features: {wings: on, socks: off, saddle: off}
parts:
  - name: wings
    if: wings
    color: wings
    mirror: x
    parts:
      - {name: feathers, prism: [[1.5, back - 2], [4.5, back - 0.8], [7.5, back + 1.6], [10.5, back + 7.2], [8.5, back + 7.2], [3.5, back + 3.6], [1.5, back]], y: [-1, 1]}
      - {name: wing tips, color: wing tips, prism: [[1.5, back - 2], [5.5, back - 1.6], [5.5, back - 0.4], [8.5, back], [8.5, back + 1.6], [10.5, back + 2.4], [10.5, back + 6], [3.5, back + 2], [1.5, back]], y: [1, 2]}
