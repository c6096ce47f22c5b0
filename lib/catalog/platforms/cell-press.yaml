name: Cell Press
aliases: [Cell Journals]
vendors: [Elsevier]
domains: [cell.com]
uses: Elsevier journal sites
examples:
  - { url: "https://www.cell.com/moss/pdf/S1234-5678(20)30001-9.pdf", action: download, item_id: "S1234567820300019" }
  - { url: "https://www.cell.com/moss/current" }
