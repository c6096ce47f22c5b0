name: The Lancet
vendors: [Elsevier]
domains: [thelancet.com, lancet.com]
uses: Elsevier journal sites
rules:
  - { action: view, path: "^/interactive-grand-rounds?/(?<item>[^/]+)/?$" }
examples:
  - { url: "https://www.thelancet.com/interactive-grand-round/fever", action: view, item_id: FEVER }
  - { url: "https://www.thelancet.com/journals/lanmos/home" }
