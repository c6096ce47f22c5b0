name: BioOne
aliases: ["BioOne *"]
domains: [bioone.org]
# BioOne was on Atypon until 2019.
uses: [SPIE platform, Atypon]
examples:
  - { url: "http://www.bioone.org/" }
