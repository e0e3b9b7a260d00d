name: dove
also: [white dove, peace dove]
like: bird
colors: {feathers: white, breast: white, wings: [white, bright light blue], beak: orange, feet: dark pink, twig: green}
parts:
  - name: bird
    parts:
      - {name: wings, color: wings, prism: [[2, 2.4], [6, 4.8], [7, 7.2], [8, 7.6], [10, 12], [5, 9.6], [2, 5.6]], y: [0, 2], mirror: x}
      - {name: tail, color: tail, prism: [[-1, 2], [-4, 3 + tail], [0, 4 + tail], [4, 3 + tail], [1, 2]], z: [2.8, 4]}
      - {name: twig, color: twig, box: [3, [-6, -5], [6, 6.4]]}
