name: tornado
also: [twister, whirlwind]
colors: {wind: [white, light bluish grey], bands: [dark bluish grey, bright light blue], grass: green, dust: dark tan}
parts:
  - {name: grass, color: grass, cylinder: [6, 5, [0, 0.8]]}
  - {name: dust, color: dust, cylinder: [3, 3, [0.8, 2]], taper: 0.6}
  - {name: funnel, color: [wind, bands], cylinder: [1 + i * 0.7, 1 + i * 0.7, [2, 3.6]], at: [1.2 * sin(i * 50), 0, 0], row: {count: 8, step: [0, 0, 1.6]}}
