# Ingenta Edify, formerly pub2web, hosts many publishers' journals and books.
family: Ingenta Edify
rules:
  # A file's link under /deliver is answered with a redirect to /docserver, whose URL does not hold the DOI.
  - { action: download, path: '^/deliver/.+\.(pdf|epub)$', query: { itemId: '/(?<doi>10\.\d+/.+)$' }, redirect: true }
  - { action: view, path: '^/deliver/.+\.html?$', query: { itemId: '/(?<doi>10\.\d+/.+)$' } }
  - { action: download, path: '^/deliver/.+/(?<item>[^/]+)\.(pdf|epub)$', redirect: true }
  - { action: download, path: '^/docserver/(fulltext|ahah)/.+\.(pdf|epub)$', leg: 2 }
  - { action: view, path: '^/deliver/fulltext/.+/(?<item>[^/]+)\.html?$' }
  - { action: none, path: '^/docserver/|^/content/.+/(figures|references|cite/\w+|citations|metrics|browse)$', doi: [] }
  # These pages load the text from /deliver, which is the view.
  - { action: landing, path: '^/content/([a-z]+/){1,2}(?<doi>10\.\d+/.+)/(sidebyside|fulltext)$' }
  - { action: landing, path: '^/content/([a-z]+/){1,2}(?<doi>10\.\d+/.+)$' }
  - { action: none, path: "^/content/(journals?|books?)(/|$)" }
  - { action: search, path: "^/search(/advancedsearch)?/?$", text: [value1, q] }
titles:
  from:
    - { path: "^/content/journals?/(?<title_key>[a-z]+)(/|$)" }
    - { path: "^/(deliver|docserver)/(ahah/)?fulltext/(?<title_key>[a-z]+)/" }
examples:
  - url: "https://www.microbiologyresearch.org/deliver/fulltext/moss/9/2/moss000042.pdf"
    action: download
    item_id: moss000042
  - url: "https://www.microbiologyresearch.org/docserver/fulltext/moss/9/2/moss000042.pdf"
    action: download
  - url: "https://www.microbiologyresearch.org/deliver/fulltext/moss/9/2/moss000042.pdf?itemId=/content/journal/moss/10.5555/moss.0.000042"
    action: download
    item_id: "10.5555/moss.0.000042"
    doi: "10.5555/moss.0.000042"
  - url: "https://www.microbiologyresearch.org/deliver/fulltext/moss/9/2/moss000042.html?itemId=/content/journal/moss/10.5555/moss.0.000042"
    action: view
    item_id: "10.5555/moss.0.000042"
    doi: "10.5555/moss.0.000042"
  - url: "https://www.microbiologyresearch.org/deliver/fulltext/moss/9/2/moss000042.html"
    action: view
    item_id: moss000042
  - { url: "https://www.microbiologyresearch.org/content/journal/moss/browse" }
  - url: "https://www.microbiologyresearch.org/content/journal/moss/10.5555/moss.0.000042/sidebyside"
    action: landing
    item_id: "10.5555/moss.0.000042"
    doi: "10.5555/moss.0.000042"
  - url: "https://www.microbiologyresearch.org/content/journal/moss/10.5555/moss.0.000042"
    action: landing
    item_id: "10.5555/moss.0.000042"
    doi: "10.5555/moss.0.000042"
  - { url: "https://www.microbiologyresearch.org/content/journal/moss/9/2" }
  - { url: "https://www.microbiologyresearch.org/search?option1=all&value1=yeast", action: search, search_text: yeast }
  - url: "https://www.microbiologyresearch.org/content/journal/peat/10.1099/peat.0.001077"
    action: landing
    item_id: "10.1099/peat.0.001077"
    doi: "10.1099/peat.0.001077"
    title_key: "peat"
  - url: "https://www.microbiologyresearch.org/docserver/fulltext/peat/142/1/peat-142-1-57.pdf"
    action: download
    title_key: "peat"
