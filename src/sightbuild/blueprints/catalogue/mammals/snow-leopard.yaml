name: snow leopard
like: leopard
colors: {coat: [white, light bluish grey], spots: [dark bluish grey, black], eyes: dark azure}
