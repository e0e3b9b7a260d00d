name: egg
also: [boiled egg]
colors: {shell: [white, tan], cup: [blue, red], stripe: yellow}
features: {cup: on}
parts:
  - {name: shell, turned: [[2, 2.4], [4, 5.6], [3.8, 8.4], [2.4, 11.2], [0.8, 12.4]], smooth: yes}
  - {name: cup, if: cup, color: cup, turned: [[3, 0], [2, 1.2], [2, 2.4], [4.2, 4.8], [4.2, 6]]}
  - {name: stripe, if: cup, paint: stripe, box: [5, 5, [4.8, 5.2]]}
