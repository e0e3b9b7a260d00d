name: wallaby
like: kangaroo
colors: {fur: [dark bluish grey, dark tan], belly: light bluish grey, joey: light bluish grey}
numbers: {ears: [2.4, 2, 3.2], tail: [11, 10, 12]}
stretch: [1, 1, 0.85]
