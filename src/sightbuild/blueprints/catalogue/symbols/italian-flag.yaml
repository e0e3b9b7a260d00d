name: Italian flag
also: [Italy flag, flag of Italy]
like: French flag
colors: {left: green}
