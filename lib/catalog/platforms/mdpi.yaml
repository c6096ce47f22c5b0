name: MDPI
domains: [mdpi.com, mdpi-res.com]
rules:
  - { action: view, path: '^/(?<item>\d{4}-\d{3}[\dx]/\d+/\d+/\d+)(/html?)?$' }
  # The file on mdpi-res.com has another name, so only the link counts.
  - { action: download, path: '^/(?<item>\d{4}-\d{3}[\dx]/\d+/\d+/\d+)/(pdf|epub)$', redirect: true }
  - { action: search, path: "^/search$", text: q }
titles:
  from:
    - { path: '^/(?<issn>\d{4}-\d{3}[\dx])(/|$)' }
    - { path: "^/journal/(?<title_key>[^/]+)" }
examples:
  - { url: "https://www.mdpi.com/0000-0042/4/2/42", action: view, item_id: "0000-0042/4/2/42" }
  - { url: "https://www.mdpi.com/0000-0042/4/2/42/pdf?version=1", action: download, item_id: "0000-0042/4/2/42" }
  - { url: "https://www.mdpi.com/search?q=moss", action: search, search_text: "moss" }
  - { url: "https://www.mdpi.com/0000-0042/4/2" }
  - url: "https://www.mdpi.com/1234-5679/8/10/1668/htm"
    action: view
    item_id: "1234-5679/8/10/1668"
    issn: 1234-5679
  - { url: "https://www.mdpi.com/journal/peat", title_key: "peat" }
