name: stork
like: flamingo
drop: [tip]
colors: {feathers: white, wings: [black, dark bluish grey], legs: red, beak: [red, orange], water: [green, medium azure]}
parts:
  - name: bird
    parts:
      - {name: neck, prism: [[-1, 2], [-4, 2], [-4, 12], [-2, 12], [-2, 5]], x: 0.5}
      - {name: beak, color: beak, wedge: [0.5, [-11, -4], [12, 13.6]]}
