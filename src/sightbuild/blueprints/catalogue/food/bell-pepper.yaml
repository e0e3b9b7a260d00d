name: bell pepper
also: [capsicum, sweet pepper]
colors: {skin: [red, yellow, green], stalk: dark green}
parts:
  - {name: lobes, ball: [[-1, 5], [-1, 5], [-1.2, 10]], mirror: xy}
  - {name: stalk, color: stalk, box: [1, 1, [8, 11.6]]}
  - {name: cap, color: stalk, box: [2, 2, [8.4, 9.6]]}
