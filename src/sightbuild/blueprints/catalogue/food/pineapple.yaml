name: pineapple
colors: {fruit: [bright light orange, yellow], scales: dark orange, leaves: green, tips: bright green}
parts:
  - {name: fruit, turned: [[3.2, 0], [4.4, 2.4], [4.4, 8.4], [3, 10.8]]}
  - {name: scales, paint: scales, checks: 2}
  - {name: leaves, color: leaves, prism: [[0, 10.8], [2, 10.8], [5, 14.4], [3, 14.4], [0, 12.8]], y: 1, ring: {count: 4}}
  - {name: tips, color: tips, prism: [[0, 12], [1, 12], [3, 17.2], [1.6, 17.2], [0, 15.6]], y: 1, ring: {count: 4}}
  - {name: middle leaves, color: leaves, box: [1, 1, [10.8, 19.2]]}
