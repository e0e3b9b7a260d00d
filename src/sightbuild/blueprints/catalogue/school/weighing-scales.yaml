name: weighing scales
also: [balance scales]
colors: {metal: bright light orange, base: dark brown, chain: light bluish grey}
odd: xy
parts:
  - {name: base, color: base, box: [3.5, 3.5, [0, 1.2]]}
  - {name: foot, color: metal, cone: [2.5, 2.5, [1.2, 4.4]]}
  - {name: post, color: metal, box: [0.5, 0.5, [1.2, 17.2]]}
  - {name: beam, color: metal, box: [8.5, 0.5, [14, 15.2]]}
  - {name: chains, color: chain, prism: [[3.5, 5.6], [4.7, 5.6], [7, 12], [9.3, 5.6], [10.5, 5.6], [7.6, 14], [6.4, 14]], y: 0.5, mirror: x}
  - {name: pans, color: metal, turned: [[1.5, 4], [3.6, 5.2], [3.6, 6], [0, 6]], at: [7, 0, 0], mirror: x}
