name: salamander
near: [newt]
like: lizard
colors: {skin: [black, dark orange], stripes: yellow, toes: yellow, eyes: white}
drop: [tongue]
