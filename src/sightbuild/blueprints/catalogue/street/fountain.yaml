name: fountain
also: [water fountain]
colors: {stone: [light bluish grey, white, tan], water: medium azure, spray: bright light blue, rim: [white, tan, white]}
parts:
  - {name: basin, cylinder: [7, 7, [0, 2]]}
  - {name: rim, color: rim, cylinder: [7, 7, [2, 2.4]]}
  - {name: hollow, cut: yes, cylinder: [6, 6, [1.6, 2.4]]}
  - {name: water, color: water, cylinder: [6, 6, [0.8, 1.6]]}
  - {name: column, box: [1, 1, [1.6, 9.6]]}
  - {name: bowl, turned: [[1, 4], [4, 6], [4, 6.8], [0, 6.8]]}
  - {name: pool, paint: water, only: bowl, cylinder: [3, 3, [6.4, 6.8]]}
  - {name: streams, color: spray, box: [[4, 5], 1, [1.6, 6.8]], ring: {count: 4}}
  - {name: lips, color: spray, box: [[2, 5], 1, [6.8, 7.2]], ring: {count: 4}}
  - {name: top bowl, cylinder: [2, 2, [9.6, 10.4]]}
  - {name: jet, color: water, box: [1, 1, [10.4, 13.6]]}
  - {name: spray, color: spray, cylinder: [2, 2, [12.8, 13.6]]}
