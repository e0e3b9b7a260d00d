name: American flag
also: [stars and stripes, US flag, USA flag, flag of the USA, flag of America, flag of the United States]
like: national flag
colors: {flag: white, stripes: red, corner: blue, stars: white}
parts:
  - {name: stripes, paint: stripes, only: flag, box: [[0, 15], 1, [8.4, 9.2]], row: {count: 6, step: [0, 0, 1.6]}}
  - {name: top stripe, paint: stripes, only: flag, box: [[0, 15], 1, [17.6, 18]]}
  - {name: corner, paint: corner, only: flag, box: [[0, 7], 1, [13.2, 18]]}
  - {name: stars, picture: [w.w.w, ....., .w.w., ....., w.w.w], key: {w: stars}, at: [3.5, -1, 15.6]}
