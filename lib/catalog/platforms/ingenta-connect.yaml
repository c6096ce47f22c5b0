name: Ingenta Connect
aliases: [Ingenta]
domains: [ingentaconnect.com]
rules:
  - { action: landing, path: '^/content(one)?/(?<item>[^/]+/[^/]+/(\d{4}/[^/]+/[^/]+/art\d+|pre-prints/[^/]+))/?$' }
  - { action: download, path: '^/deliver/connect/.+\.pdf$' }
  - { action: download, path: '^/docserver/.+\.pdf$', leg: 2 }
  - { action: view, path: '^/deliver/connect/.+\.html$' }
  - { action: search, path: "^/search(/advanced)?$", text: value1 }
titles:
  from:
    - { path: "^/content(one)?/(?<title_key>[a-z0-9]+/[a-z0-9]+)(/|$)" }
    - { path: '^/(deliver|docserver/deliver)/connect/[^/]+/(?<issn>\d{7}[\dx])/' }
examples:
  - {
      url: "https://www.ingentaconnect.com/content/moss/ml/2031/00000004/00000002/art00042",
      action: landing,
      item_id: "moss/ml/2031/00000004/00000002/art00042",
    }
  - {
      url: "https://docserver.ingentaconnect.com/deliver/connect/moss/00000042/v4n2/s42.pdf?expires=1",
      action: download,
    }
  - { url: "https://docserver.ingentaconnect.com/deliver/connect/moss/00000042/v4n2/s42.html?expires=1", action: view }
  - { url: "https://www.ingentaconnect.com/search?value1=moss&option1=tka", action: search, search_text: "moss" }
  - { url: "https://www.ingentaconnect.com/content/moss/ml/2031/00000004/00000002" }
  - { url: "https://www.ingentaconnect.com/docserver/connect/moss/12345678/v9n2/s3.pdf", action: download }
  - url: "https://www.ingentaconnect.com/content/marsh/peat/2031/00000004/00000002/art00007"
    action: landing
    item_id: "marsh/peat/2031/00000004/00000002/art00007"
    title_key: "marsh/peat"
  - url: "https://www.ingentaconnect.com/deliver/connect/marsh/12345679/v4n2/s7.pdf"
    action: download
    issn: 1234-5679
