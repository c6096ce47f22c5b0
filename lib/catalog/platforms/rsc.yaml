name: Royal Society of Chemistry
aliases: [RSC, RSC Gold]
domains: [rsc.org]
# Its books are on Silverchair.
uses: Silverchair
ids:
  case: lower
  rewrite:
    - { from: '^10\.1039/(?<id>.+)$', to: "{id}" }
    - { from: '^bk(?<id>\d{13}.*)$', to: "{id}" }
  dois:
    - { from: '^(?<id>[a-z][a-z0-9]{6,11}|\d{13}(-[a-z0-9]+)?)$', to: "10.1039/{id}" }
rules:
  - action: landing
    path: '^/([a-z]{2}(-[a-z]{2})?/)?content/articlelanding/\d{4}/[^/]+/(?<item>[^/#]+)(/unauth)?/?(#.*)?$'
  - action: download
    path: '^/([a-z]{2}(-[a-z]{2})?/)?content/(article|chapter)(pdf|epub)/\d{4}/([^/]+/)?(?<item>[^/]+)/?$'
  - { action: view, path: '^/([a-z]{2}(-[a-z]{2})?/)?content/(article|chapter)html/\d{4}/([^/]+/)?(?<item>[^/]+)/?$' }
  - { action: landing, path: '^/([a-z]{2}(-[a-z]{2})?/)?content/chapter/(?<item>[^/]+)/\d[\dx-]+(/unauth)?/?$' }
  - { action: download, path: "^/[a-z]{2}/content/getauthorversionpdf/(?<item>[^/]+)$" }
  - { action: download, path: '^/suppdata/[^/]+/[^/]+/(?<item>[^/]+)/[^/]+\.pdf$' }
  # The result page then fetches its lists from /search/journalresult and the like.
  - action: search
    path: "^/[a-z]{2}(-[a-z]{2})?/(results(/(all|journals|books|databases))?|search/advancedsearch)/?$"
    text: [searchtext, AllText, ExactText]
  - { action: landing, path: '^/publishing/journals/[a-z]+/article\.asp$', item: doi }
  - { action: view, path: '^/merck-index/monograph/(?<id>m\d+)(/[^/]*)?$', item: "merck-{id}" }
titles:
  from:
    - path: '^/[a-z]{2}/(content/article[a-z]+/\d{4}|journals/journal(issues)?)/(?<title_key>[a-z][a-z0-9])(/|$)'
    - { path: "^/$", query: { journal_code: '^(?<title_key>\w+)$' } }
    - { path: "^/$", query: { issn: "^(?<issn>.+)$" } }
  keys:
    en: en
examples:
  - url: "https://pubs.rsc.org/en/content/articlelanding/2031/zz/d9zz00042a"
    action: landing
    item_id: "d9zz00042a"
    doi: "10.1039/d9zz00042a"
  - url: "https://pubs.rsc.org/en/content/articlepdf/2031/ZZ/D9ZZ00042A"
    action: download
    item_id: "d9zz00042a"
    doi: "10.1039/d9zz00042a"
  - url: "https://pubs.rsc.org/en/content/chapterpdf/2031/9781780000042-00017"
    action: download
    item_id: "9781780000042-00017"
    doi: "10.1039/9781780000042-00017"
  - url: "https://pubs.rsc.org/en/content/articlehtml/2031/zz/d9zz00042a"
    action: view
    item_id: "d9zz00042a"
    doi: "10.1039/d9zz00042a"
  - url: "https://pubs.rsc.org/en/content/chapter/bk9781780000042-00017/978-1-78000-004-2"
    action: landing
    item_id: "9781780000042-00017"
    doi: "10.1039/9781780000042-00017"
  - url: "https://pubs.rsc.org/en/content/getauthorversionpdf/d9zz00042a"
    action: download
    item_id: "d9zz00042a"
    doi: "10.1039/d9zz00042a"
  - url: "https://www.rsc.org/suppdata/d9/zz/d9zz00042a/d9zz00042a1.pdf"
    action: download
    item_id: "d9zz00042a"
    doi: "10.1039/d9zz00042a"
  - { url: "https://pubs.rsc.org/en/results?searchtext=green+solvents", action: search, search_text: "green solvents" }
  - url: "http://www.rsc.org/publishing/journals/ZZ/article.asp?doi=b999042a"
    action: landing
    item_id: "b999042a"
    doi: "10.1039/b999042a"
  - { url: "https://www.rsc.org/merck-index/monograph/m99942/marsh%20acid", action: view, item_id: "merck-m99942" }
  - { url: "https://pubs.rsc.org/en/journals/journalissues/zz" }
  - { url: "https://pubs.rsc.org/en/content/ebook/978-1-78000-004-2" }
  - { url: "https://pubs.rsc.org/en/search/journalresult" }
  - { url: "https://pubs.rsc.org/en/content/formatedresult?markedids=d9zz00042a" }
  - url: "https://pubs.rsc.org/en/content/articlepdf/2031/PT/C4PT00006D"
    action: download
    item_id: "c4pt00006d"
    doi: "10.1039/c4pt00006d"
    title_key: "pt"
  - { url: "https://pubs.rsc.org/en/journals/journalissues/pt", title_key: "pt" }
  - { url: "http://xlink.rsc.org/?genre=journal&journal_code=PT", title_key: "pt" }
  - { url: "http://xlink.rsc.org/?genre=journal&issn=1234-5679", issn: 1234-5679 }
