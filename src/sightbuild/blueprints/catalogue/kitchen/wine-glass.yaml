name: wine glass
also: [wineglass, glass of wine]
colors: {glass: [bright light blue, white], wine: [dark red, bright light yellow], rim: white}
numbers: {stem: [7.2, 6, 8.4]}
parts:
  - {name: foot, cylinder: [4, 4, [0, 0.8]]}
  - {name: stem, box: [1, 1, [0.8, stem]]}
  - {name: glass, turned: [[1.2, stem], [4, stem + 2.4], [4.2, stem + 5], [4, stem + 8.4], [3, stem + 8.4], [3, stem + 6], [0, stem + 6]]}
  - {name: wine, paint: wine, box: [5, 5, [stem + 1.2, stem + 6]]}
  - {name: rim, paint: rim, box: [5, 5, [stem + 8, stem + 8.4]]}
