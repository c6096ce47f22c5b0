name: Optica Publishing Group
aliases: [Optica, OSA, Optical Society of America, Optics InfoBase]
domains: [osapublishing.org, opticsinfobase.org]
hosts: [opg.optica.org]
ids: { case: lower }
rules:
  - { action: landing, path: '^/(\w+/)?abstract\.cfm$', item: [uri, id] }
  - { action: view, path: '^/(\w+/)?fulltext\.cfm$', item: [uri, id] }
  # viewmedia.cfm and view_article.cfm lead to this file, so they have no action.
  - { action: download, path: '^/DirectPDFAccess/[^/]+/(?<item>[^/]+)\.pdf$' }
  - { action: view, path: '^/(\w+/)?viewmedia\.cfm$', query: { html: "^true$" }, item: uri }
  - { action: search, path: '^/search\.cfm$', text: q }
titles:
  from:
    - { item: '^(?<title_key>[a-z]+)-\d{1,3}-\d+-' }
    - { path: '^/(?<title_key>[a-z]+)/(home|issue|browse|abstract|fulltext|viewmedia)\.cfm$' }
examples:
  - { url: "https://opg.optica.org/oe/abstract.cfm?URI=OE-99-4-42", action: landing, item_id: "oe-99-4-42" }
  - { url: "https://opg.optica.org/oe/fulltext.cfm?uri=oe-99-4-42&id=900042", action: view, item_id: "oe-99-4-42" }
  - {
      url: "https://opg.optica.org/directpdfaccess/ab-cd_900042/oe-99-4-42.pdf?da=1",
      action: download,
      item_id: "oe-99-4-42",
    }
  - { url: "https://opg.optica.org/oe/viewmedia.cfm?uri=oe-99-4-42&html=true", action: view, item_id: "oe-99-4-42" }
  - { url: "https://opg.optica.org/search.cfm?q=moss+laser", action: search, search_text: "moss laser" }
  - { url: "https://opg.optica.org/oe/viewmedia.cfm?uri=oe-99-4-42&seq=0" }
  - { url: "https://opg.optica.org/oe/issue.cfm?volume=99&issue=4" }
  - url: "https://opg.optica.org/abstract.cfm?uri=peat-12-4-942"
    action: landing
    item_id: "peat-12-4-942"
    title_key: "peat"
  - { url: "https://opg.optica.org/peat/home.cfm", title_key: "peat" }
