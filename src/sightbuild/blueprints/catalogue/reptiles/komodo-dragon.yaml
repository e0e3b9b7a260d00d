name: komodo dragon
also: [monitor lizard]
like: lizard
colors: {skin: [dark tan, dark bluish grey], stripes: dark brown, toes: black, tongue: yellow}
stretch: [1, 1, 1.5]
