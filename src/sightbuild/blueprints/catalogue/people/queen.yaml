name: queen
like: princess
colors: {shirt: [dark purple, red], skirt: shirt, hair: [reddish brown, white]}
