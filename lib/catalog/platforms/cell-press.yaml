name: Cell Press
aliases: [Cell Journals]
vendors: [Elsevier]
domains: [cell.com]
uses: Elsevier journal sites
titles:
  from:
    - path: "^/(?<title_key>[a-z-]+(/[a-z-]+)?)/(fulltext|abstract|pdf|pdfExtended|home|current|issue|archive)(/|$)"
examples:
  - { url: "https://www.cell.com/moss/pdf/S1234-5678(20)30001-9.pdf", action: download, item_id: "S1234567820300019" }
  - { url: "https://www.cell.com/moss/current" }
  - { url: "https://www.cell.com/trends/peat/home", title_key: "trends/peat" }
