name: AIP Publishing
aliases: [AIP, American Institute of Physics, Scitation]
domains: [scitation.org, aip.org]
hosts: [aipp.silverchair-cdn.com]
# Silverchair since 2023, and Atypon from 2017. The rules here are for Scitation before that.
uses: [Silverchair, Atypon]
# Scitation names a file by the end of its DOI, so an article is that.
ids:
  case: lower
  rewrite:
    - { from: '^10\.\d+/(?<id>1\.\d+)$', to: "{id}" }
rules:
  - action: landing
    path: '^/content/[a-z]+/(journal|proceeding|magazine)/[^/]+/([^/]+/){1,3}(?<doi>10\.\d+/[^/]+)/?$'
  - { action: download, path: '^/deliver/fulltext/.+/(?<item>[^/]+)\.pdf$', redirect: true }
  - { action: download, path: '^/docserver/fulltext/.+/(?<item>[^/]+)\.pdf$', leg: 2 }
  - { action: view, path: '^/(docserver|deliver)/(ahah/)?fulltext/.+/(?<item>[^/]+)\.html$' }
  - { action: search, path: "^/search(/advancedsearch)?$", text: [value1, q] }
  # Before 2013.
  - { action: landing, path: '^/resource/1/(?<item>[a-z0-9]+/v\d+/i\d+/p[^/]+)$' }
  - { action: landing, path: "^/getabs/servlet/GetabsServlet$", item: id }
  - { action: download, path: "^/getpdf/servlet/GetPDFServlet$", item: id }
titles:
  from:
    - { path: "/(aip|aapt|asa|avs|sor|aca|lia)/(journal/|proceeding/|magazine/)?(?<title_key>[a-z]+)(/|$)" }
examples:
  - url: "http://scitation.aip.org/content/aip/journal/jap/201/4/10.1063/1.9000042"
    action: landing
    item_id: "1.9000042"
    doi: "10.1063/1.9000042"
  - url: "http://scitation.aip.org/deliver/fulltext/aip/journal/jap/201/4/1.9000042.pdf?itemId=a"
    action: download
    item_id: "1.9000042"
  - url: "http://scitation.aip.org/docserver/fulltext/aip/journal/jap/201/4/1.9000042.pdf?expires=1"
    action: download
    item_id: "1.9000042"
  - url: "http://scitation.aip.org/docserver/ahah/fulltext/aip/journal/jap/201/4/1.9000042.html"
    action: view
    item_id: "1.9000042"
  - url: "http://scitation.aip.org/search?value1=thin+films&option1=fulltext"
    action: search
    search_text: thin films
  - { url: "http://jap.aip.org/resource/1/japiau/v201/i4/p42_s1", action: landing, item_id: japiau/v201/i4/p42_s1 }
  - { url: "http://scitation.aip.org/getabs/servlet/GetabsServlet?id=JAPIAU42", action: landing, item_id: japiau42 }
  - url: "http://scitation.aip.org/getpdf/servlet/GetPDFServlet?filetype=pdf&id=JAPIAU42"
    action: download
    item_id: japiau42
  - url: "https://aip.scitation.org/doi/abs/10.1063/1.9000042"
    action: landing
    item_id: "1.9000042"
    doi: "10.1063/1.9000042"
  - url: "https://pubs.aip.org/aip/jap/article/201/4/040042/2900042/Thin-films"
    action: view
    item_id: jap/201/4/040042
  - { url: "http://scitation.aip.org/content/aip/journal/jap/201/4" }
  - { url: "https://pubs.aip.org/aip/jap/issue/201/4" }
  - { url: "http://scitation.aip.org/content/aip/journal/peat/21/4", title_key: "peat" }
