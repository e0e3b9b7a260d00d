name: pirate ship
also: [galleon, sailing ship, tall ship, pirate boat]
like: hull body
colors: {hull: [reddish brown, black], deck: tan, stripe: [yellow, dark red], masts: dark brown, sails: [black, white], skull: [white, black], flag: red, cannons: black}
numbers: {length: 20, height: 4.8}
places: {top: [0, 8, 7.2, 6], seat: [0, 8, 7.2, 6]}
parts:
  - {name: cabin, box: [4, [5, 11], [3.6, 7.2]]}
  - {name: stripe, paint: stripe, box: [4, 12, [3.6, 4]]}
  - {name: bowsprit, color: masts, prism: [[-8, 4.8], [-10, 4.8], [-13, 6.8], [-13, 7.2], [-11, 7.2]], x: 1}
  - {name: masts, color: masts, box: [1, [2, 3], [4.8, 20.4]]}
  - {name: foremast, color: masts, box: [1, [-5, -4], [4.8, 15.6]]}
  - name: sails
    color: sails
    parts:
      - {name: mainsail, box: [5, [1, 2], [8.4, 16.8]]}
      - {name: foresail, box: [4, [-6, -5], [7.2, 13.2]]}
  - {name: yards, color: masts, box: [5, [1, 3], [16.8, 17.2]], copies: [[0, 0, -8.8]]}
  - {name: foreyards, color: masts, box: [4, [-6, -4], [13.2, 13.6]], copies: [[0, 0, -6.4]]}
  - {name: flag, color: flag, box: [1, [2, 6], [18.8, 20.4]]}
  - {name: skull, picture: [wwww, .ww., wwww, ...., w..w, .ww., w..w], key: {w: skull}, at: [0, -6, 10.2], from: front}
  - {name: cannons, color: cannons, box: [[2, 6], [-3, -2], [4.4, 5.6]], row: {count: 3, to: [0, 6, 0]}, mirror: x}
  - {name: windows, color: stripe, dot: [4, 7.5, 5.8], from: right, copies: [[0, 2, 0]], mirror: x}
