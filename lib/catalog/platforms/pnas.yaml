name: PNAS
aliases: [Proceedings of the National Academy of Sciences]
domains: [pnas.org]
# On HighWire until 2022.
uses: [Atypon, HighWire]
titles:
  from:
    - { doi: '^10\.1073/(?<title_key>pnas)\.' }
examples:
  - url: "https://www.pnas.org/doi/epdf/10.1073/pnas.3100000042"
    action: download
    item_id: 10.1073/pnas.3100000042
    doi: 10.1073/pnas.3100000042
  - { url: "https://www.pnas.org/toc/pnas/130/4" }
  - url: "https://www.pnas.org/doi/10.1073/pnas.9918210119"
    action: view
    item_id: "10.1073/pnas.9918210119"
    doi: "10.1073/pnas.9918210119"
    title_key: "pnas"
