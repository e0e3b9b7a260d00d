name: planet Mercury
also: [Mercury]
near: [Pluto]
like: planet Mars
colors: {planet: light bluish grey, plains: dark bluish grey}
drop: [ice]
