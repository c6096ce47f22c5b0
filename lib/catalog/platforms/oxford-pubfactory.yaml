# Oxford University Press's books and reference works on PubFactory.
family: Oxford PubFactory
ids: { case: lower }
rules:
  # An entry's path holds its book's DOI and then its own id. Where the id is the book's, the page lists the contents.
  - action: none
    path: '^/([a-z]+/)?(mobile/)?(view|display|abstract)/(?<doi>10\.\d+/([a-z:]+/){0,2}[^/]+\.\d{3}\.\d{4})(/[a-z]+-\d{9,12}[\dx](-miscMatter-\d+)?)?/?$'
    item: []
  - action: download
    path: '^/([a-z]+/)?(mobile/)?downloadpdf/(?<doi>10\.\d+/([a-z:]+/){0,2}[^/]+\.\d{3}\.\d{4})/(?<item>[^/]+?)(\.pdf|\.xml)?$'
  - action: download
    path: '^/([a-z]+/)?(mobile/)?(view|display)/(?<doi>10\.\d+/([a-z:]+/){0,2}[^/]+\.\d{3}\.\d{4})/(?<item>[^/]+)$'
    query: { print: "^pdf$" }
  - action: landing
    path: '^/([a-z]+/)?(mobile/)?abstract/(?<doi>10\.\d+/([a-z:]+/){0,2}[^/]+\.\d{3}\.\d{4})/(?<item>[^/]+)$'
  - action: view
    path: '^/([a-z]+/)?(mobile/)?(view|display|viewbydoi)/(?<doi>10\.\d+/([a-z:]+/){0,2}[^/]+\.\d{3}\.\d{4})/(?<item>[^/]+)$'
  - { action: landing, path: '^/(view|display)/(?<doi>10\.\d+/oi/authority\.\d+)$' }
  - { action: view, path: '^/(view|display)/document/(?<item>obo-\d+/obo-[\d-]+)\.xml$' }
  - { action: view, path: '^/([a-z]+/)?(mobile/)?(view|display)/(?<doi>10\.\d+/law[:-][^/]+/[^/]+)(/[^/]+)?$' }
  - { action: view, path: '^/(view/article|subscriber/article(/[a-z]+){0,3}(/t\d+)?)/(?<item>[a-z]?\d+)$' }
  - { action: view, path: '^/views/ENTRY\.html$', item: entry }
  - { action: search, path: "^/([a-z]+/)?(search|noresults|advancedsearch|search_results)/?$", text: [q, q1] }
examples:
  - url: "https://www.oxfordreference.com/view/10.1093/acref/9780190000042.001.0001/acref-9780190000042"
    doi: "10.1093/acref/9780190000042.001.0001"
  - url: "https://www.oxfordreference.com/downloadpdf/10.1093/acref/9780190000042.001.0001/acref-9780190000042-e-7.pdf"
    action: download
    item_id: acref-9780190000042-e-7
    doi: "10.1093/acref/9780190000042.001.0001"
  - url: "https://www.oxfordreference.com/view/10.1093/acref/9780190000042.001.0001/acref-9780190000042-e-7?print=pdf"
    action: download
    item_id: acref-9780190000042-e-7
    doi: "10.1093/acref/9780190000042.001.0001"
  - url: "https://www.oxfordreference.com/abstract/10.1093/acref/9780190000042.001.0001/acref-9780190000042-e-7"
    action: landing
    item_id: acref-9780190000042-e-7
    doi: "10.1093/acref/9780190000042.001.0001"
  - url: "https://www.oxfordreference.com/display/10.1093/acref/9780190000042.001.0001/acref-9780190000042-e-7?rskey=a1"
    action: view
    item_id: acref-9780190000042-e-7
    doi: "10.1093/acref/9780190000042.001.0001"
  - url: "https://www.oxfordreference.com/view/10.1093/oi/authority.20310203000000042"
    action: landing
    item_id: "10.1093/oi/authority.20310203000000042"
    doi: "10.1093/oi/authority.20310203000000042"
  - url: "https://www.oxfordbibliographies.com/display/document/obo-9780190000042/obo-9780190000042-0007.xml"
    action: view
    item_id: obo-9780190000042/obo-9780190000042-0007
  - url: "https://opil.ouplaw.com/view/10.1093/law:ildc/42xx31.case.1/law-ildc-42xx31"
    action: view
    item_id: "10.1093/law:ildc/42xx31.case.1"
    doi: "10.1093/law:ildc/42xx31.case.1"
  - { url: "http://www.oxforddnb.com/view/article/900042", action: view, item_id: "900042" }
  - { url: "https://www.oxfordreference.com/views/ENTRY.html?entry=t42.e7", action: view, item_id: t42.e7 }
  - url: "https://www.oxfordreference.com/search?q=peat+bog&searchBtn=Search"
    action: search
    search_text: peat bog
  - { url: "https://www.oxfordreference.com/browse?t1=ORO:SCI" }
  - { url: "https://www.oxfordreference.com/autocomplete?q=pea" }
