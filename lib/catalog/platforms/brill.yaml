name: Brill
aliases: [BrillOnline, Brill Reference Works]
domains: [brill.com, brillonline.com, brillonline.nl]
ids: { case: lower }
rules:
  - action: download
    path: '^/download(pdf|epub)/(view/|display/)?journals/(?<item>([^/]+/){2,4}article-[^/]+)\.(pdf|xml|epub)$'
  - { action: view, path: '^/(view/|display/)?journals/(?<item>([^/]+/){2,4}article-[^/]+)\.xml$' }
  - { action: landing, path: '^/abstract/journals/(?<item>([^/]+/){2,4}article-[^/]+)\.xml$' }
  - action: download
    path: '^/download(pdf|epub)/(view/|display/)?(edcollchap(-oa)?/)?book/(edcoll/)?(?<item>[\dx]+/[^/]+)\.(pdf|xml|epub)$'
  - { action: view, path: '^/(view/|display/)?(edcollchap(-oa)?/)?book/(edcoll/)?(?<item>[\dx]+/[^/]+)\.xml$' }
  - { action: landing, path: '^/abstract/(edcollchap(-oa)?/)?book/(edcoll/)?(?<item>[\dx]+/[^/]+)\.xml$' }
  - { action: download, path: '^/download(pdf|epub)/([^/]+/){1,3}(?<item>[^/]+?)(\.pdf|\.xml|\.epub)?$' }
  - {
      action: search,
      path: "^/(search|advancedsearch|search/advancedsearch)/?$",
      text: [q1, q, q2, q3, s.q, value1, q_0],
    }
  # Reference works and bibliographies.
  - { action: landing, path: "^/entries/[^/]+/(?<item>[^/]+)$", host: '^bibliographies\.' }
  - { action: view, path: "^/entries/[^/]+/(?<item>[^/]+)$" }
  - { action: view, path: '^/(display|view)/entries/(?<item>[^/]+/[^/]+)\.xml$' }
  - { action: view, path: "^/reader/(?<item>urn:cts:[^/]+)/?$" }
  # Brill Online Books and Journals, until 2018.
  - { action: landing, path: '^/content/(journals/)?(?<doi>10\.\d+/[^/]+)$' }
  - { action: landing, path: '^/content/books/(?<item>b[^/]+(s\d+|[._-]\d{1,3}))$' }
  - { action: download, path: '^/deliver/.+/(?<item>[^/]+)\.pdf$', redirect: true }
  - { action: download, path: '^/docserver/.+/(?<item>[^/]+)\.pdf$', leg: 2 }
  # A preview is not the work, and nor is a leaflet.
  - { action: none, path: "^/(previewpdf|fileasset|flyer)/" }
titles:
  from:
    - { path: "^/([a-z]+/){0,2}journals/(?<title_key>[a-z]+)(/|$)" }
    - { path: '^/(content|deliver|docserver)/(journals/)?(?<issn>\d{7}[\dx])(/|$)' }
examples:
  - url: "https://brill.com/downloadpdf/journals/moss/9/2/article-p42_3.pdf"
    action: download
    item_id: moss/9/2/article-p42_3
  - url: "https://brill.com/view/journals/moss/9/2/article-p42_3.xml"
    action: view
    item_id: moss/9/2/article-p42_3
  - url: "https://brill.com/abstract/journals/moss/9/2/article-p42_3.xml"
    action: landing
    item_id: moss/9/2/article-p42_3
  - url: "https://brill.com/downloadpdf/book/edcoll/9789000000042/bp000007.pdf"
    action: download
    item_id: "9789000000042/bp000007"
  - url: "https://brill.com/view/book/edcoll/9789000000042/bp000007.xml"
    action: view
    item_id: "9789000000042/bp000007"
  - url: "https://brill.com/abstract/book/edcoll/9789000000042/bp000007.xml"
    action: landing
    item_id: "9789000000042/bp000007"
  - { url: "https://brill.com/downloadpdf/display/title/90042.pdf", action: download, item_id: "90042" }
  - { url: "https://brill.com/search?q1=desert+monks", action: search, search_text: desert monks }
  - url: "https://bibliographies.brillonline.com/entries/moss-index/monks-A42"
    action: landing
    item_id: monks-a42
  - url: "https://referenceworks.brillonline.com/entries/moss-encyclopaedia/monks-COM_0042"
    action: view
    item_id: monks-com_0042
  - url: "https://referenceworks.brill.com/display/entries/MOSO/COM-0042.xml"
    action: view
    item_id: moso/com-0042
  - url: "https://scholarlyeditions.brill.com/reader/urn:cts:moss:0042/"
    action: view
    item_id: "urn:cts:moss:0042"
  - url: "http://booksandjournals.brillonline.com/content/journals/10.1163/12345678-12340042"
    action: landing
    item_id: "10.1163/12345678-12340042"
    doi: "10.1163/12345678-12340042"
  - url: "http://booksandjournals.brillonline.com/content/books/b9789000000042s007"
    action: landing
    item_id: b9789000000042s007
  - url: "http://booksandjournals.brillonline.com/deliver/12345678/9/2/12345678_009_02_s003_text.pdf"
    action: download
    item_id: "12345678_009_02_s003_text"
  - url: "http://booksandjournals.brillonline.com/docserver/12345678/9/2/12345678_009_02_s003_text.pdf"
    action: download
    item_id: "12345678_009_02_s003_text"
  - { url: "https://brill.com/view/journals/moss/9/2/moss.9.issue-2.xml" }
  - { url: "https://brill.com/display/title/90042" }
  - { url: "https://brill.com/view/journals/moss/moss-overview.xml" }
  - { url: "https://referenceworks.brillonline.com/browse/moss-encyclopaedia" }
  - { url: "http://booksandjournals.brillonline.com/content/books/9789000000042" }
  - { url: "https://brill.com/search?q1=&q2=desert+monks", action: search, search_text: "desert monks" }
  - { url: "https://brill.com/previewpdf/journals/moss/9/2/article-p42_3.pdf" }
  - url: "https://brill.com/view/journals/peat/5/1/article-p97_97.xml"
    action: view
    item_id: "peat/5/1/article-p97_97"
    title_key: "peat"
  - { url: "http://booksandjournals.brillonline.com/content/12345679", issn: 1234-5679 }
