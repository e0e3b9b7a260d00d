name: snowflake
also: [snow flake]
colors: {snow: [white, bright light blue], ice: [medium azure, white], stand: dark blue}
odd: y
parts:
  - {name: stand, color: stand, box: [4, 2.5, [0, 1.2]]}
  - name: arms
    ring: {count: 6, axis: y, center: [0, 0, 12]}
    parts:
      - {box: [0.9, 0.5, [12, 23.2]]}
      - {prism: [[0, 17], [3.4, 20], [2.4, 21.2], [0, 19]], y: 0.5, mirror: x}
  - {name: middle, color: ice, cylinder: [3, 0.5, [9.2, 14.8]], axis: y, sides: 6}
