name: scuba diver
also: [diver]
like: person body
colors: {shirt: [dark blue, black], trousers: shirt, hair: shirt, shoes: [yellow, lime], tank: shoes, mask: medium azure, snorkel: orange}
parts:
  - {name: flippers, color: shoes, box: [[1, 4], [-6, 2], [0, 0.8]], mirror: x}
  - {name: tank, color: tank, cylinder: [2, [1, 5], [legs - 1.2, shoulders]]}
  - {name: mask, paint: mask, box: [3, [-3, -2], [shoulders + 2.4, shoulders + 4.8]]}
  - {name: snorkel, color: snorkel, prism: [[1, 0.8], [4, 0.8], [4, 8], [3, 8], [3, 1.6], [1, 1.6]], y: [-3, -2], at: [0, 0, shoulders]}
