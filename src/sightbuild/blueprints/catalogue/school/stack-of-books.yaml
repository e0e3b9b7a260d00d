name: stack of books
also: [pile of books]
colors: {cover: [red, dark blue], second: blue, third: green, pages: white}
numbers: {books: [4, 3, 5]}
parts:
  - name: books
    row: {count: books, step: [0, 0, 2.4]}
    color: [cover, second, bright light orange, third]
    at: [abs(i - 1.5) - 0.5, 0, 0]
    parts:
      - {box: [6 - i / 2, 4, [0, 2.4]]}
      - {name: pages, paint: pages, box: [[i / 2 - 5, 7], [-4, 4], [0.4, 2]]}
