name: ACS Publications
aliases: [ACS, American Chemical Society, ACS Web Editions, ACS Legacy Archives, ACS Symposium Series]
hosts: [pubs.acs.org, pubsdc3.acs.org]
uses: Atypon
rules:
  # A Symposium Series or Advances in Chemistry volume, whose page lists its chapters.
  - { action: none, path: '^/doi/(abs/)?(?<doi>10\.1021/b[ka]-\d{4}-\d{4})$', item: [] }
examples:
  - { url: "https://pubs.acs.org/doi/10.1021/bk-2031-9042", doi: 10.1021/bk-2031-9042 }
  - url: "https://pubs.acs.org/doi/10.1021/bk-2031-9042.ch002"
    action: view
    item_id: 10.1021/bk-2031-9042.ch002
    doi: 10.1021/bk-2031-9042.ch002
  - url: "https://pubs.acs.org/doi/pdfplus/10.1021/acs.moss.1c00042"
    action: download
    item_id: 10.1021/acs.moss.1c00042
    doi: 10.1021/acs.moss.1c00042
  - { url: "https://pubs.acs.org/isbn/9780000000042" }
  - { url: "https://www.acs.org/", database_name: null }
