# The site of the Nomos and Beck eLibraries. A book's DOI is its ISBN, and a chapter's adds its first page.
family: Nomos platform
rules:
  - { action: download, path: '^/(?<doi>10\.\d+/[^/]+)\.(pdf|epub)$' }
  - { action: none, path: '^/(?<doi>10\.\d+/(97[89]\d{10}|\d{4}-\d{3}[\dx]-\d{4}-\w+))(/[^/]*)?$', item: [] }
  - { action: view, path: '^/(?<doi>10\.\d+/[^/]+)(/[^/]*)?$' }
examples:
  - url: "https://www.nomos-elibrary.de/10.5771/9780000000422-17.pdf"
    action: download
    item_id: "10.5771/9780000000422-17"
    doi: "10.5771/9780000000422-17"
  - { url: "https://www.nomos-elibrary.de/10.5771/9780000000422/moore", doi: "10.5771/9780000000422" }
  - url: "https://www.nomos-elibrary.de/10.5771/9780000000422-17/torfabbau"
    action: view
    item_id: "10.5771/9780000000422-17"
    doi: "10.5771/9780000000422-17"
