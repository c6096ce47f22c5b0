name: Project MUSE
aliases: [MUSE, "Project MUSE *"]
vendors: [Johns Hopkins University Press]
hosts: [muse.jhu.edu, "*.muse.jhu.edu"]
rules:
  - { action: download, path: '^/(pub/\d+/)?([a-z_]+/)?(article|chapter)/(?<item>\d+)/(pdf|epub)(/download)?/?$' }
  - { action: landing, path: '^/(pub/\d+/)?([a-z_]+/)?(article|chapter)/(?<item>\d+)/summary/?$' }
  - { action: view, path: '^/(pub/\d+/)?([a-z_]+/)?(article|chapter)/(?<item>\d+)(/html)?/?$' }
  - { action: download, path: '^/(pub/\d+/)?([a-z_]+/)?book/(?<item>\d+)/(pdf|epub)(/download)?/?$' }
  - action: search
    path: "^/(search|results)(/results|/advanced)?/?$"
    query: { query: "^[a-z_]+:(?<text>[^:]+)" }
  - { action: search, path: "^/(search|results)(/results|/advanced)?/?$", text: [terms, search_term, query] }
  # Until 2016.
  - action: landing
    path: '^/journals/(?<journal>[^/]+)/summary/v\d+[^/]?/(?<file>[^/]+)\.html$'
    item: "{journal}/{file}"
  - action: download
    path: '^/journals/(?<journal>[^/]+)/v\d+[^/]?/(pdf/)?(?<file>[^/]+)\.pdf$'
    item: "{journal}/{file}"
  - { action: view, path: '^/journals/(?<journal>[^/]+)/v\d+[^/]?/(?<file>[^/]+)\.html$', item: "{journal}/{file}" }
  - { action: download, path: '^/books/[\dx]+/(?<item>[^/]+)\.pdf$' }
titles:
  from:
    - { path: '^/(pub/\d+/)?(journals|journal)/(?<title_key>[^/]+)' }
    - { path: '^/(pub/\d+/)?([a-z_]+/)?book/(?<number>\d+)', title_key: "book/{number}" }
examples:
  - { url: "https://muse.jhu.edu/pub/1/article/900042/pdf", action: download, item_id: "900042" }
  - { url: "https://muse.jhu.edu/pub/1/oa_monograph/chapter/2900042/pdf", action: download, item_id: "2900042" }
  - { url: "https://muse.jhu.edu/article/900042/summary", action: landing, item_id: "900042" }
  - { url: "https://muse.jhu.edu/article/900042", action: view, item_id: "900042" }
  - { url: "https://muse.jhu.edu/pub/1/oa_monograph/book/90042/pdf", action: download, item_id: "90042" }
  - url: "https://muse.jhu.edu/search?action=search&query=content:bog+poetry:and&min=1"
    action: search
    search_text: bog poetry
  - { url: "https://muse.jhu.edu/results?terms=bog+poetry", action: search, search_text: bog poetry }
  - url: "https://muse.jhu.edu/journals/moss_review/summary/v009/9.2.reed.html"
    action: landing
    item_id: moss_review/9.2.reed
  - url: "https://muse.jhu.edu/journals/moss_review/v009/9.2.reed.pdf"
    action: download
    item_id: moss_review/9.2.reed
  - url: "https://muse.jhu.edu/journals/moss_review/v009/9.2.reed.html"
    action: view
    item_id: moss_review/9.2.reed
  - url: "https://muse.jhu.edu/books/9781400000042/9781400000042-3.pdf"
    action: download
    item_id: "9781400000042-3"
  - { url: "https://muse.jhu.edu/book/90042" }
  - { url: "https://muse.jhu.edu/issue/40042" }
  - { url: "https://muse.jhu.edu/journal/42" }
  - { url: "https://muse.jhu.edu/journals/moss_review/toc/mos.9.2.html" }
  - { url: "https://muse.jhu.edu/books/9781400000042" }
  - url: "http://muse.jhu.edu/journals/peat_review/v034/34.1.moss.pdf"
    action: download
    item_id: "peat_review/34.1.moss"
    title_key: "peat_review"
  - { url: "https://muse.jhu.edu/journal/942", title_key: "942" }
  - { url: "https://muse.jhu.edu/book/9942", title_key: "book/9942" }
