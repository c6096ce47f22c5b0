name: BioOne
aliases: ["BioOne *", BioOne Complete]
domains: [bioone.org]
# BioOne was on Atypon until 2019.
uses: [SPIE platform, Atypon]
titles:
  from:
    - { path: "^/perlserv", query: { issn: "^(?<issn>.+)$" } }
examples:
  - { url: "http://www.bioone.org/" }
  - { url: "http://www.bioone.org/perlserv/?request=get-archive&issn=1234-5679", issn: 1234-5679 }
