name: arch
also: [archway, gateway, triumphal arch]
colors: {stone: [tan, white, light bluish grey], trim: [dark tan, tan, dark bluish grey], keystone: [white, bright light orange, white], road: light bluish grey}
numbers: {pillars: [8, 6.8, 9.2]}
places: {top: [0, 0, pillars + 7.6, 6]}
parts:
  - {name: road, color: road, box: [8, 4, [0, 0.8]]}
  - {name: pillars, box: [7, 2, [0.8, pillars + 6.8]]}
  - {name: plinths, color: trim, box: [[3, 8], 3, [0.8, 2]], mirror: x}
  - {name: band, paint: trim, box: [7, 2, [pillars - 0.8, pillars]]}
  - {name: opening, cut: yes, prism: [[-3, 0.8], [3, 0.8], [3, pillars], [2, pillars + 1.6], [1, pillars + 2.4], [-1, pillars + 2.4], [-2, pillars + 1.6], [-3, pillars]], y: 3}
  - {name: columns, color: keystone, box: [[4, 5], [2, 3], [2, pillars + 3.6]], copies: [[2, 0, 0]], mirror: xy}
  - {name: cornice, color: trim, box: [8, 3, [pillars + 3.6, pillars + 4.4]]}
  - {name: coping, color: trim, box: [7, 2, [pillars + 6.8, pillars + 7.6]]}
  - {name: keystone, paint: keystone, box: [1, 2, [pillars + 2.4, pillars + 3.6]]}
