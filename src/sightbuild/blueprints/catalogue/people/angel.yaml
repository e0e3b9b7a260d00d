name: angel
like: fairy
colors: {shirt: white, skirt: white, wings: white, hem: bright light orange, crown: yellow}
features: {crown: on}
drop: [wand, points, jewel]
