name: rooster
also: [cockerel]
like: chicken
colors: {feathers: [dark red, white], neck: [orange, bright light yellow], wings: [reddish brown, light bluish grey], tail: [dark green, black], plumes: [dark turquoise, dark blue]}
numbers: {legs: [4, 3.2, 4.8]}
parts:
  - name: bird
    parts:
      - {name: tail, color: tail, prism: [[2, 3], [5, 3], [8, 4], [9, 2.4], [10, 5], [10, 9], [8, 7.6 + tail], [5, 7.6 + tail], [3, 9]], x: 1}
      - {name: plumes, paint: plumes, only: tail, cylinder: [2, [4, 9], [3, 10.8]], axis: x, hole: 0.55}
      - {name: head, color: neck, box: [2, [-5, -1], [5.2, 12]], round: 1}
      - {name: comb, color: comb, prism: [[-5, 11], [-6, 14], [-4, 13.2], [-4, 15.2], [-3, 15.2], [-3, 13.6], [-2, 13.6], [-2, 15.2], [-1, 15.2], [0, 12], [-1, 11]], x: 1}
