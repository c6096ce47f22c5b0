name: Emerald Insight
aliases: [Emerald, "Emerald Management *", Emerald Premier, Emerald Group]
domains: [emerald.com, emeraldinsight.com]
hosts: [emer.silverchair-cdn.com]
# Silverchair since 2025, and Atypon from 2014 to 2019.
uses: [Silverchair, Atypon]
rules:
  # From 2019 to 2025.
  - { action: download, path: '^/insight/content/doi/(?<doi>10\.\d+/.+)/full/(pdf|epub)$' }
  - { action: view, path: '^/insight/content/doi/(?<doi>10\.\d+/.+)/full(/html)?/?$' }
  - { action: landing, path: '^/insight/content/doi/(?<doi>10\.\d+/[^/]+)/?$' }
  - { action: none, path: '^/(insight/publication/doi|doi/book)/(?<doi>10\.\d+/.+)$', item: [] }
  - { action: search, path: "^/insight/(search|advanced-search)$", text: [q, term] }
  # Before 2014.
  - action: download
    path: '^/(journals|books|case_studies)\.htm(/.*)?$'
    query: { show: "^pdf$" }
    item: [articleid, chapterid]
  - action: view
    path: '^/(journals|books|case_studies)\.htm(/.*)?$'
    query: { show: "^html$" }
    item: [articleid, chapterid]
  - action: landing
    path: '^/(journals|books|case_studies)\.htm(/.*)?$'
    query: '(^|&)(article|chapter)id=\d'
    item: [articleid, chapterid]
  - { action: download, path: "^/Insight/ViewContentServlet$", query: { Filename: '/(?<item>[^/]+)\.pdf$' } }
  - { action: landing, path: '^/Insight/viewContentItem\.do$', item: contentId }
  - { action: search, path: '^/search\.htm$', text: st1 }
titles:
  from:
    - { path: '^/insight/publication/issn/(?<issn>\d{4}-\d{3}[\dx])' }
    - { path: '^/(journals|books)\.htm', query: { issn: "^(?<issn>.+)$" } }
    - { path: "^/(loi|toc|journal|series|insight/publication/acronym)/(?<title_key>[a-z]+)(/|$)" }
    - { doi: '^10\.1108/(?<title_key>[a-z]+)-\d\d-\d{4}-' }
examples:
  - url: "https://www.emerald.com/insight/content/doi/10.1108/MOSS-02-2031-0042/full/pdf?title=moss"
    action: download
    item_id: "10.1108/moss-02-2031-0042"
    doi: "10.1108/moss-02-2031-0042"
  - url: "https://www.emerald.com/insight/content/doi/10.1108/MOSS-02-2031-0042/full/html"
    action: view
    item_id: "10.1108/moss-02-2031-0042"
    doi: "10.1108/moss-02-2031-0042"
  - url: "https://www.emerald.com/insight/content/doi/10.1108/MOSS-02-2031-0042"
    action: landing
    item_id: "10.1108/moss-02-2031-0042"
    doi: "10.1108/moss-02-2031-0042"
  - { url: "https://www.emerald.com/insight/publication/doi/10.1108/9781800000042", doi: "10.1108/9781800000042" }
  - { url: "https://www.emerald.com/insight/search?q=supply+chains", action: search, search_text: supply chains }
  - url: "http://www.emeraldinsight.com/journals.htm?articleid=1900042&show=pdf"
    action: download
    item_id: "1900042"
  - { url: "http://www.emeraldinsight.com/books.htm?chapterid=1900042&show=html", action: view, item_id: "1900042" }
  - url: "http://www.emeraldinsight.com/journals.htm?issn=1234-5678&articleid=1900042"
    action: landing
    item_id: "1900042"
  - url: "http://www.emeraldinsight.com/Insight/ViewContentServlet?Filename=Published/Pdf/0420.pdf"
    action: download
    item_id: "0420"
  - url: "http://www.emeraldinsight.com/Insight/viewContentItem.do?contentId=1900042"
    action: landing
    item_id: "1900042"
  - { url: "http://www.emeraldinsight.com/search.htm?st1=supply+chains", action: search, search_text: supply chains }
  - { url: "https://www.emerald.com/moss/article/9/2/42/1200042/Supply-chains", action: view, item_id: moss/9/2/42 }
  - { url: "http://www.emeraldinsight.com/journals.htm?issn=1234-5678&volume=9&issue=2" }
  - { url: "https://www.emerald.com/insight/publication/issn/1234-5678/vol/9/iss/2" }
  - { url: "https://www.emerald.com/insight/publication/issn/1234-5679/vol/16/iss/4", issn: 1234-5679 }
  - url: "http://www.emeraldinsight.com/journals.htm?issn=1234-5679&volume=4&articleid=42&show=html"
    action: view
    item_id: "42"
    issn: 1234-5679
  - { url: "http://www.emeraldinsight.com/series/peat", title_key: "peat" }
  - url: "https://www.emerald.com/insight/content/doi/10.1108/PEAT-10-2031-0115/full/html"
    action: view
    item_id: "10.1108/peat-10-2031-0115"
    doi: "10.1108/peat-10-2031-0115"
    title_key: "peat"
