name: rocking chair
also: [rocker]
like: chair
drop: [stretchers]
colors: {wood: [reddish brown, white, dark green]}
numbers: {legs: 4.8}
features: {arms: on}
parts:
  - {name: rockers, prism: [[-7, 2], [-5, 0.4], [-3, 0], [3, 0], [5, 0.4], [8, 2], [8, 2.8], [5, 1.6], [3, 1.2], [-3, 1.2], [-5, 1.6], [-7, 2.8]], x: [3, 4], mirror: x}
