name: kingfisher
like: bird body
colors: {feathers: [dark azure, blue], breast: orange, wings: [blue, dark turquoise], beak: black, feet: red, cheeks: white}
numbers: {length: 8, beak: [5, 4, 6], tail: 3}
parts:
  - name: head
    parts:
      - {name: beak, color: beak, box: [1, [-2 - beak, -1], [-0.8, 0]]}
      - {name: cheeks, paint: cheeks, only: skull, box: [2, [-2, 1], [-2.4, -0.8]]}
