name: hawk
near: [falcon, buzzard, kestrel]
like: eagle
colors: {feathers: [medium nougat, dark bluish grey], head: feathers}
