# KGL PubFactory hosts many publishers' journals and books.
family: PubFactory
rules:
  - action: download
    path: '^/download(pdf|epub)/([a-z-]+/){0,4}(?<item>97[89]\d{10}[^/]*(/[^/]+)?)\.(pdf|xml|epub)$'
  - { action: download, path: '^/download(pdf|epub)/(view/|display/)?(journals/)?(?<item>.+?)(\.pdf|\.xml|\.epub)?$' }
  # A journal's, an issue's and a book's own pages list their contents.
  - { action: none, path: '(-overview|[./]issue-[^/]+|/97[89]\d{10})\.xml$' }
  - action: landing
    path: '^/(view|display|abstract)/(journals/)?(?<item>.+)\.xml$'
    query: { tab_body: "^(abstract|pdf)$" }
  - { action: landing, path: '^/abstract/(journals/|([a-z-]+/){0,3})(?<item>.+)\.xml$' }
  - { action: view, path: '^/((view|display)/)?journals/(?<item>.+)\.xml$' }
  - { action: view, path: '^/(view|display|[a-z]*chap(-oa)?)/([a-z-]+/){0,3}(?<item>.+)\.xml$' }
  - { action: search, path: "^/(search|noresults|advancedsearch)/?$", text: [q1, q, q2] }
titles:
  from:
    - { path: "^/([a-z]+/){0,2}journals/(?<title_key>[a-z][a-z-]*)/" }
examples:
  - url: "https://journals.ametsoc.org/downloadpdf/display/book/9780000000422/ch004.pdf"
    action: download
    item_id: "9780000000422/ch004"
  - url: "https://journals.ametsoc.org/downloadpdf/view/journals/moss/9/2/article-p42.pdf"
    action: download
    item_id: "moss/9/2/article-p42"
  - { url: "https://journals.ametsoc.org/view/journals/moss/9/2/moss.9.issue-2.xml" }
  - url: "https://journals.ametsoc.org/view/journals/moss/9/2/article-p42.xml?tab_body=abstract"
    action: landing
    item_id: "moss/9/2/article-p42"
  - url: "https://journals.ametsoc.org/abstract/journals/moss/9/2/article-p42.xml"
    action: landing
    item_id: "moss/9/2/article-p42"
  - url: "https://journals.ametsoc.org/view/journals/moss/9/2/article-p42.xml"
    action: view
    item_id: "moss/9/2/article-p42"
  - url: "https://journals.ametsoc.org/display/book/9780000000422/ch004.xml"
    action: view
    item_id: "9780000000422/ch004"
  - { url: "https://journals.ametsoc.org/search?q1=hail", action: search, search_text: hail }
  - url: "https://journals.ametsoc.org/view/journals/peat/59/1/peat-d-31-0005.1.xml"
    action: view
    item_id: "peat/59/1/peat-d-31-0005.1"
    title_key: "peat"
