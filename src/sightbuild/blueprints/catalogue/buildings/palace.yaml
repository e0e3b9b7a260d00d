name: palace
also: [fairy tale castle, princess castle]
like: castle
drop: [battlements]
colors: {walls: [white, bright pink], roofs: [dark pink, medium azure], windows: medium azure, gate: bright light orange, flag: yellow}
parts:
  - {name: spires, color: roofs, box: [[5, 9], [3, 7], [towers, towers + 6]], taper: 0.1, mirror: xy}
