name: PNAS
aliases: [Proceedings of the National Academy of Sciences]
domains: [pnas.org]
# On HighWire until 2022.
uses: [Atypon, HighWire]
examples:
  - url: "https://www.pnas.org/doi/epdf/10.1073/pnas.3100000042"
    action: download
    item_id: 10.1073/pnas.3100000042
    doi: 10.1073/pnas.3100000042
  - { url: "https://www.pnas.org/toc/pnas/130/4" }
