name: coconut
colors: {shell: [reddish brown, dark brown], flesh: white}
parts:
  - {name: shell, ball: [6, 6, [-0.8, 11.2]]}
  - {name: top, cut: yes, box: [6, 6, [6.4, 12]]}
  - {name: flesh, paint: flesh, cylinder: [5, 5, [2.4, 6.4]]}
  - {name: hollow, cut: yes, ball: [4, 4, [3.2, 10]]}
