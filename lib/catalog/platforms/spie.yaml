name: SPIE Digital Library
aliases: [SPIE]
domains: [spiedigitallibrary.org, spiedl.org]
uses: [SPIE platform, Generic]
rules:
  - { action: view, path: '^/(article|proceeding)\.aspx$', item: articleid }
examples:
  - {
      url: "http://proceedings.spiedigitallibrary.org/proceeding.aspx?articleid=9000042",
      action: view,
      item_id: "9000042",
    }
