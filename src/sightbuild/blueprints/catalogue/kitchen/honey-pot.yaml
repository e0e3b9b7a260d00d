name: honey pot
also: [jar of honey, honey jar, pot of honey]
like: jar
colors: {jam: bright light orange, lid: reddish brown, checks: tan, label: white}
