name: barn
also: [red barn]
near: [stable]
colors: {walls: [red, dark red, reddish brown], roof: dark bluish grey, trim: white, hay: yellow, grass: green, silo: light bluish grey}
features: {silo: usually}
parts:
  - {name: grass, color: grass, box: [[-7, 7 + 4 * silo], [-7, 5], [0, 0.8]]}
  - {name: roof, color: roof, prism: [[-7, 6.8], [7, 6.8], [4, 10.4], [0, 12.8], [-4, 10.4]], y: 5}
  - {name: walls, prism: [[-6, 0.8], [6, 0.8], [6, 6.8], [5, 6.8], [3, 9.2], [0, 11], [-3, 9.2], [-5, 6.8], [-6, 6.8]], y: 5}
  - {name: inside, cut: yes, box: [5, 4, [0.8, 5.6]]}
  - {name: doors, picture: [wwwwwwww, ww....ww, w.w..w.w, w..ww..w, w.w..w.w, ww....ww], key: {w: trim}, at: [0, -5, 3.2]}
  - {name: hayloft, paint: trim, box: [1, [-5, -4], [7.6, 9.6]]}
  - {name: windows, paint: trim, box: [[5, 6], [1, 3], [3.2, 4.4]], mirror: xy}
  - {name: hay, color: hay, box: [[-7, -4], [-7, -5], [0.8, 2]]}
  - {name: silo, if: silo, color: silo, cylinder: [[7, 11], [0, 4], [0.8, 12.8]]}
  - {name: silo roof, if: silo, color: trim, box: [[7, 11], [0, 4], [12.8, 15.2]], taper: 0}
