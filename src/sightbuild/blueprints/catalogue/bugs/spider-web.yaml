name: spider web
also: [cobweb, web]
colors: {web: white, night: [dark blue, black], spider: black}
main: web
parts:
  - {name: night, color: night, box: [8, [0, 2], [0, 15.6]]}
  - {name: foot, color: night, box: [8, [-1, 3], [0, 0.4]]}
  - {name: web, picture: [w......w......w, .wwwwwwwwwwwww., .ww....w....ww., .w.wwwwwwwww.w., .w.ww..w..ww.w., .w.w.w.w.w.w.w., wwwwwwwwwwwwwww, .w.w.w.w.w.w.w., .w.ww..w..ww.w., .w.wwwwwwwww.w., .ww....w....ww., .wwwwwwwwwwwww., w......w......w], key: {w: web}, at: [0.5, 0, 7.8], size: [1, 1.2]}
  - {name: spider, color: red, box: [[-1, 2], [-1, 1], [6.8, 8.8]]}
