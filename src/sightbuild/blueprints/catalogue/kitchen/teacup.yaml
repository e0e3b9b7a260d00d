name: teacup
also: [tea cup, cup and saucer]
colors: {cup: [white, bright pink], rim: [blue, bright light orange], tea: dark orange}
parts:
  - {name: saucer, cylinder: [7, 7, [0, 0.8]]}
  - {name: edge, paint: rim, cylinder: [7, 7, [0, 0.8]], hole: 0.85}
  - {name: cup, turned: [[2.4, 0.8], [4.4, 3.2], [5, 6.8]]}
  - {name: rim, paint: rim, box: [5, 5, [6.4, 6.8]]}
  - {name: tea, paint: tea, cylinder: [4, 4, [5.6, 6]]}
  - {name: inside, cut: yes, cylinder: [3.6, 3.6, [6, 7]]}
  - {name: handle, prism: [[3, 2.4], [7, 2.4], [7, 6.4], [4, 6.4], [4, 5.6], [6, 5.6], [6, 3.2], [3, 3.2]], y: 1}
