name: egyptian mummy
like: person body
colors: {shirt: [white, tan], trousers: shirt, skin: shirt, shoes: shirt, bandages: [dark tan, reddish brown], shadow: black, eyes: [yellow, lime]}
features: {hair: off}
drop: [mouth]
parts:
  - {name: reaching arms, box: [[3, 5], [-6, 1], [shoulders - 2.4, shoulders - 0.8]], mirror: x}
  - {name: bandages, paint: bandages, stripes: {axis: z, every: 1.6, width: 0.4}}
  - {name: shadow, paint: shadow, box: [3, [-3, -2], [shoulders + 2.4, shoulders + 4.4]]}
