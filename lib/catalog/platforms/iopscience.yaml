name: IOPscience
aliases: [IOP, Institute of Physics, IOPscience Extra]
hosts: [iopscience.iop.org, "*.iopscience.iop.org", stacks.iop.org, ej.iop.org, www.iop.org, iop.org]
domains: [iopscience.com, iopscience.org]
ids:
  case: lower
  # Older URLs name an article by ISSN, volume, issue and page. Its DOI ends the same way, but the prefix varies.
  rewrite:
    - { from: '^10\.\d+/(?<id>\d{4}-\d{3}[\dx]/[^/]+/[^/]+/[^/]+)$', to: "{id}" }
rules:
  - { action: download, path: '^/(article|book|book/mono|book/edit|chapter)/(?<doi>10\.\d+/.+)/(pdf|ampdf|epub)/?$' }
  - { action: download, path: '^/article/(?<doi>10\.\d+/.+?)/(media|data|suppdata)/[^/]+\.pdf$' }
  - action: none
    path: '^/article/10\.\d+/.+/(media|data|suppdata|xml|metrics|citations|cites|refs|references|figures?)(/|$)'
  - { action: landing, path: '^/(article|chapter)/(?<doi>10\.\d+/.+)/(meta|abstract)/?$' }
  - { action: view, path: '^/(article|chapter)/(?<doi>10\.\d+/.+?)(/fulltext(/[^/]*)?)?$' }
  - action: search
    path: "^/(nsearch|search|searchresults|findcontent)/?$"
    text: [terms, query, value1, fieldedquery]
  - action: download
    path: '^/book/((mono|edit|oa-mono|oa-edit)/)?(\d[\dx-]+/chapter/)?(?<item>(bk)?\d[\dx-]+(ch\d+)?)(\.(pdf|epub|mobi)|/pdf|/epub)$'
  - { action: view, path: '^/book/([a-z-]+/)?\d[\dx-]+/chapter/(?<item>[^/.]+)/?$' }

  # The older site, and /EJ before it.
  - action: download
    path: '^/(EJ/article/)?(?<item>\d{4}-\d{3}[\dx]/[^/]+/[^/]+/[^/]+)/(pdf(/[^/]*)?|(media/)?[^/]+\.pdf)$'
  - { action: view, path: '^/(?<item>\d{4}-\d{3}[\dx]/\d+/[^/]+/[^/]+)/(article|fulltext)(/|/[^/]+\.text\.html)?$' }
  - action: landing
    path: '^/(EJ/abstract/)?(?<item>\d{4}-\d{3}[\dx]/\d+/[^/]+/[a-z]{0,3}\d+)(/(refs|cites|media|abstract))?/?$'
titles:
  from:
    - { path: '^/(journal/|issue/|volume/|EJ/[a-z]+/)?(?<issn>\d{4}-\d{3}[\dx])(/|$)' }
examples:
  - url: "https://iopscience.iop.org/article/10.1088/1234-5678/ab0042/pdf"
    action: download
    item_id: "10.1088/1234-5678/ab0042"
    doi: "10.1088/1234-5678/ab0042"
  - url: "https://iopscience.iop.org/article/10.1088/1234-5678/ab0042/media/notes.pdf"
    action: download
    item_id: "10.1088/1234-5678/ab0042"
    doi: "10.1088/1234-5678/ab0042"
  - { url: "https://iopscience.iop.org/article/10.1088/1234-5678/ab0042/xml" }
  - url: "https://iopscience.iop.org/article/10.1088/1234-5678/9/4/042/meta"
    action: landing
    item_id: "1234-5678/9/4/042"
    doi: "10.1088/1234-5678/9/4/042"
  - url: "https://iopscience.iop.org/article/10.3847/1234-5678/ab0042"
    action: view
    item_id: "10.3847/1234-5678/ab0042"
    doi: "10.3847/1234-5678/ab0042"
  - { url: "https://iopscience.iop.org/nsearch?terms=cold+atoms", action: search, search_text: "cold atoms" }
  - url: "https://iopscience.iop.org/book/mono/978-0-7503-0000-1/chapter/bk978-0-7503-0000-1ch2.pdf"
    action: download
    item_id: "bk978-0-7503-0000-1ch2"
  - { url: "https://iopscience.iop.org/book/978-0-7503-0000-1.epub", action: download, item_id: "978-0-7503-0000-1" }
  - url: "https://iopscience.iop.org/book/mono/978-0-7503-0000-1/chapter/bk978-0-7503-0000-1ch2"
    action: view
    item_id: "bk978-0-7503-0000-1ch2"
  - url: "http://iopscience.iop.org/1234-5678/9/4/042/pdf/1234-5678_9_4_042.pdf"
    action: download
    item_id: "1234-5678/9/4/042"
  - { url: "http://iopscience.iop.org/1234-5678/9/4/042/article", action: view, item_id: "1234-5678/9/4/042" }
  - { url: "http://iopscience.iop.org/1234-5678/9/4/042/", action: landing, item_id: "1234-5678/9/4/042" }
  - { url: "http://iopscience.iop.org/1234-5678/9/4" }
  - { url: "https://iopscience.iop.org/issue/1234-5678/9/4" }
  - { url: "https://iopscience.iop.org/journal/1234-5678" }
  - { url: "https://iopscience.iop.org/book/mono/978-0-7503-0000-1" }
  - { url: "https://iopscience.iop.org/export?type=article&doi=10.1088/1234-5678/ab0042" }
  - url: "http://iopscience.iop.org/1234-5679/5/3/035002"
    action: landing
    item_id: "1234-5679/5/3/035002"
    issn: 1234-5679
  - { url: "https://iopscience.iop.org/journal/1234-5679", issn: 1234-5679 }
