name: De Gruyter
aliases: [Walter de Gruyter, De Gruyter Brill, De Gruyter Online]
domains: [degruyter.com, degruyterbrill.com, reference-global.com]
uses: Atypon # reference-global.com, until 2012
# Older paths name an item by the end of its DOI.
ids:
  case: lower
  rewrite:
    - { from: '^10\.1515/(?<id>.+)$', to: "{id}" }
rules:
  # A preview is not the work, and nor is a leaflet.
  - { action: none, path: "^/(previewpdf|fileasset|flyer|staticfiles|publication)/|/pdf/firstPage$" }
  - { action: download, path: '^/document/doi/(?<doi>10\.\d+/.+)/(pdf|epub)$' }
  # A DOI that ends in an ISBN is a book's, whose page lists the chapters.
  - { action: none, path: '^/document/doi/(?<doi>10\.\d+/(97[89]\d{10}|[a-z]{4}\d{5}))(/html)?/?$', item: [] }
  - { action: view, path: '^/document/doi/(?<doi>10\.\d+/.+)/html$' }
  - { action: view, path: '^/document/doi/(?<doi>10\.\d+/[^/]+)/?$' }
  - { action: download, path: "^/(document/)?database/[^/]+/entry/(?<item>[^/]+)/pdf$" }
  - { action: view, path: "^/(document/)?database/[^/]+/entry/(?<item>[^/]+)(/html)?$" }
  - action: search
    path: "^/(search|advancedsearch|databasecontent|database/[^/]+/search)/?$"
    text: [query, q, q1, q_0, dbq_0]
  # Until 2021. The oldest PDF links write a slash as $002f.
  - { action: download, path: '^/dg/view[a-z]+\.[a-z.]+:pdfeventlink/.*\$002f(?<item>[^/$]+)\.(pdf|xml)(/[^/]*)?$' }
  - { action: download, path: '^/dg/view[a-z]+\.[a-z.]+:pdfeventlink/' }
  - { action: download, path: '^/downloadpdf/journals/(?<item>([^/]+/){2,4}article-[^/]+)\.(xml|pdf)$' }
  - { action: download, path: '^/(downloadpdf|downloadepub|printpdf)/([^/]+/){1,5}(?<item>[^/]+?)(\.xml|\.pdf)?$' }
  - action: none
    path: '^/view/(journals/.+\.issue-[^/]+|journals/.+-overview\.xml|j/[^/]+/(issue-files/)?[^/]+\.issue-[^/]+)$'
  - { action: none, path: "^/view/j/[^/]+/issue-files/" }
  - { action: view, path: '^/view/(j|books)/[^/]+/[^/]+/(?<item>[^/]+)\.xml$' }
  - { action: view, path: '^/view/book/[^/]+/(?<doi>10\.\d+/[^/]+)\.xml$' }
  - { action: view, path: '^/view/journals/(?<item>([^/]+/){2,4}article-[^/]+)\.xml$' }
  - { action: none, path: "^/view/(product|title|serial|mvw|db|j|journals|supplement)/" }
  - { action: view, path: "^/view/[a-z]+/(?<item>[^/]+)$" }
titles:
  from:
    - { path: '(^/([a-z]+/)?(j|journals|journal/key|loi)/|\$002fj\$002f)(?<title_key>[a-z][a-z0-9-]*)([./$]|$)' }
    - { doi: '^10\.(1515|2478|1524|2202|3139|14315)/(?<title_key>[a-z]{2,})[.-](19|20)\d\d[.-]' }
examples:
  - url: "https://www.degruyter.com/document/doi/10.1515/moss-2031-0042/pdf?licenseType=restricted"
    action: download
    item_id: moss-2031-0042
    doi: "10.1515/moss-2031-0042"
  - { url: "https://www.degruyter.com/document/doi/10.1515/9783110000042/html", doi: "10.1515/9783110000042" }
  - url: "https://www.degruyterbrill.com/document/doi/10.1515/moss-2031-0042/html"
    action: view
    item_id: moss-2031-0042
    doi: "10.1515/moss-2031-0042"
  - url: "https://www.degruyter.com/document/doi/10.1515/moss-2031-0042"
    action: view
    item_id: moss-2031-0042
    doi: "10.1515/moss-2031-0042"
  - { url: "https://www.degruyter.com/database/MOSS/entry/moss.42/pdf", action: download, item_id: moss.42 }
  - { url: "https://www.degruyter.com/database/MOSS/entry/moss.42/html", action: view, item_id: moss.42 }
  - { url: "https://www.degruyter.com/search?query=bog+poetry", action: search, search_text: bog poetry }
  - url: "https://www.degruyter.com/dg/viewarticle.fullcontentlink:pdfeventlink/$002fj$002fmoss.2031.9.issue-2$002fmoss-2031-0042$002fmoss-2031-0042.pdf"
    action: download
    item_id: moss-2031-0042
  - url: "https://www.degruyter.com/dg/viewbooktoc.chapterlist.resultlinks.fullcontentlink:pdfeventlink/contentUri?t:ac=product/42"
    action: download
  - url: "https://www.degruyter.com/downloadpdf/j/moss.2031.9.issue-2/moss-2031-0042/moss-2031-0042.pdf"
    action: download
    item_id: moss-2031-0042
  - { url: "https://www.degruyter.com/view/journals/moss/9/2/moss.9.issue-2.xml" }
  - { url: "https://www.degruyter.com/view/j/moss.ahead-of-print/issue-files/moss.ahead-of-print.xml" }
  - url: "https://www.degruyter.com/view/j/moss.2031.9.issue-2/moss-2031-0042/moss-2031-0042.xml"
    action: view
    item_id: moss-2031-0042
  - url: "https://www.degruyter.com/view/book/9783110000042/10.1515/9783110000042-007.xml"
    action: view
    item_id: "9783110000042-007"
    doi: "10.1515/9783110000042-007"
  - url: "https://www.degruyter.com/view/journals/moss/9/2/article-p42.xml"
    action: view
    item_id: moss/9/2/article-p42
  - url: "https://www.degruyter.com/downloadpdf/journals/moss/9/2/article-p42.pdf"
    action: download
    item_id: moss/9/2/article-p42
  - { url: "https://www.degruyter.com/view/product/42" }
  - { url: "https://www.degruyter.com/view/MOSS/_0042T3", action: view, item_id: "_0042t3" }
  - { url: "https://www.degruyter.com/journal/key/moss/9/2/html" }
  - { url: "https://www.degruyter.com/database/moss/html" }
  - { url: "https://www.degruyter.com/document/doi/10.1515/moss-2031-0042/machineReadableCitation/RIS" }
  - { url: "https://www.degruyter.com/previewpdf/j/moss.2031.9.issue-2/moss-42/moss-42.pdf" }
  - url: "https://www.degruyter.com/view/journals/peat/1/2/article-p219.xml"
    action: view
    item_id: "peat/1/2/article-p219"
    title_key: "peat"
  - { url: "https://www.degruyter.com/journal/key/peat/html", title_key: "peat" }
  - url: "https://www.degruyter.com/document/doi/10.1515/peat-2031-0084/html"
    action: view
    item_id: "peat-2031-0084"
    doi: "10.1515/peat-2031-0084"
    title_key: "peat"
