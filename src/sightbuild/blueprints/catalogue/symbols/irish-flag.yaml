name: Irish flag
also: [Ireland flag, flag of Ireland]
like: French flag
colors: {left: green, right: orange}
