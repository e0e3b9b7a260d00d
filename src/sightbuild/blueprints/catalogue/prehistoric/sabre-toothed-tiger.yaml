name: sabre-toothed tiger
also: [saber-toothed tiger, sabre-toothed cat, saber-toothed cat, sabertooth, sabretooth, saber tooth tiger, sabre tooth tiger, smilodon]
like: tiger
colors: {coat: [medium nougat, dark orange, tan], stripes: reddish brown, belly: tan, snout: tan, feet: tan, fangs: white, nose: black}
numbers: {depth: 5.6, neck: 1.2, snout: 3}
drop: [tail rings, leg stripes]
parts:
  - {name: tail, color: tail, box: [1, [6, 9], [back - 2, back - 0.8]]}
  - name: head
    parts:
      - {name: fangs, color: fangs, box: [[1, 2], [-5, -4], [-5.6, -1.6]], mirror: x}
