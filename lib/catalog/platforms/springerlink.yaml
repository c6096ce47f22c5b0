name: SpringerLink
aliases:
  [
    Springer,
    "SpringerLink *",
    Springer Nature,
    Springer Nature Link,
    Springer Nature Journals,
    "Springer Nature eBooks *",
    "Springer eBooks *",
    Springer Compact,
    Springer-Verlag,
    Lecture Notes in Computer Science,
    LNCS,
  ]
domains: [springerlink.com]
# Not all of springer.com: it also holds databases that are sold apart. www.springer.com has journals' and series' pages.
hosts:
  - link.springer.com
  - rd.springer.com
  - www.springer.com
  - "download*.springer.com"
  - link.springernature.com
  - fsso.springer.com
  - idp.springer.com
  - static-content.springer.com
  - page-one.springer.com
  - citation-needed.springer.com
  - link.springer.de
  - link.springer-ny.com
  - springerlink.metapress.com
ids: { case: lower }
rules:
  # Until 2017, /content/pdf redirected to /static on download.springer.com.
  - { action: download, path: '^/(content|download)/(pdf|epub)/(?<doi>10\.\d+/.+)$' }
  - { action: download, path: '^/static/(pdf|epub)/\d+/[a-z]{3}:(?<doi>10\.\d+/.+)$', leg: 2 }
  # A whole book's file has only its ISBN, which is spelled here as its link spells it.
  - {
      action: download,
      path: '^/static/(pdf|epub)/\d+/bok:(?<isbn>[\dx-]+)(\.pdf|\.epub)?$',
      item: "10.1007/{isbn}",
      leg: 2,
    }
  # First pages shown as a preview, and the publisher's leaflets.
  - { action: none, path: "^/(pdf/preview|lookinside|cda|sgw)/" }
  # A book's front matter, back matter and parts have no DOI.
  - { action: download, path: '^/content/pdf/(?<item>(b[fb]m|prt):[\dx-]+(/\d+){1,3})(\.pdf)?$' }
  - { action: download, path: '^/static/pdf/\d+/(?<item>(b[fb]m|prt):[\dx-]+(/\d+){1,3})(\.pdf)?$', leg: 2 }
  - { action: none, path: '^/[a-z]+/10\.\d+/.+/(figures|tables|metrics|email|peer-review)(/|$)' }
  - { action: view, path: '^/(article|chapter|protocol|referenceworkentry|rwe)/(?<doi>10\.\d+/.+)/fulltext\.html$' }
  # This page was the abstract while the site ran on plain HTTP. It now shows a subscriber the full text.
  - { action: landing, scheme: http, path: '^/(article|chapter|protocol|referenceworkentry)/(?<doi>10\.\d+/.+)$' }
  - { action: view, path: '^/(article|chapter|protocol|(living)?referenceworkentry|rwe)/(?<doi>10\.\d+/.+)$' }
  - { action: none, path: '^/(book|referencework)/(?<doi>10\.\d+/[^/]+)(/page/\d+)?/?$', item: [] }
  - { action: download, path: '^/esm/[a-z]{3}:(?<doi>10\.\d+/.+)/MediaObjects/[^/]+\.pdf$' }
  - { action: view, path: '^/(video|videosegment|epdf)/(?<doi>10\.\d+/[^/]+)$' }
  - { action: search, path: "^/advanced-search/?$" }
  - { action: search, path: '^/search(/page/\d+)?/?$', text: [query, dc.title, dc.creator] }

  - { action: landing, path: '^/(?<doi>10\.\d+/.+)$' }

  # springerlink.com named items by a code of 16 characters.
  - { action: download, path: '^/content/(?<item>[a-z0-9]{16})/fulltext\.pdf$' }
  - { action: view, path: '^/content/(?<item>[a-z0-9]{16})/fulltext\.html$' }
  - { action: landing, path: "^/content/(?<item>[a-z0-9]{16})(/(abstract|about|references)?/?)?$" }
  - { action: search, path: "^/content/?$", query: { k: . }, text: k }
  # A link from a search engine, which passes the reader on to the page or the file that counts.
  - { action: none, path: '^/index/[^/]+\.pdf$' }
furtherPages:
  - { path: '^/search/page/\d+/?$' }
  - { query: "(^|&)(sortOrder=|sortBy=(newest|oldest))" }
  # The empty form.
  - { path: "^/advanced-search/?$" }
titles:
  from:
    - doi: '^10\.(1007|1186|1140|1057|1245|1208|1617|1365|3758|1557|1038)/([a-z]+/)?s0*(?<title_key>\d{1,5})-\d{3}-'
    # In the late 1990s, the journal's five digits ran on into the article's seven.
    - doi: '^10\.1007/s(00(?<title_key>[1-9]\d\d)|000(?<short>[1-9]\d)|(?<long>10\d{3}))\d{7}$'
      title_key: ["{title_key}", "{short}", "{long}"]
    - { path: '^/journal/(volumesAndIssues/|onlineFirst/)?0*(?<title_key>\d+)(/|$)' }
    - { path: '[/:](b[fb]m|prt|bok):(?<isbn>\d[\d-]{8,15}[\dx])([/.]|$)' }
    - { path: '^/content/(?<issn>\d{4}-\d{3}[\dx])(/|$)' }
examples:
  - {
      url: "http://www.springerlink.com/content/a1b2c3d4e5f6g7h8/fulltext.pdf",
      action: download,
      item_id: a1b2c3d4e5f6g7h8,
    }
  - {
      url: "https://link.springer.com/content/pdf/10.1007/s19999-021-00042-7.pdf",
      action: download,
      item_id: 10.1007/s19999-021-00042-7,
      doi: 10.1007/s19999-021-00042-7,
    }
  - {
      url: "http://link.springer.com/content/pdf/10.1007%2FBF09990042",
      action: download,
      item_id: 10.1007/bf09990042,
      doi: 10.1007/bf09990042,
    }
  - {
      url: "https://link.springer.com/download/epub/10.1007/978-3-999-00042-1.epub",
      action: download,
      item_id: 10.1007/978-3-999-00042-1,
      doi: 10.1007/978-3-999-00042-1,
    }
  - url: "http://download.springer.com/static/pdf/12/art%253A10.1007%252Fs19999-021-00042-7.pdf?auth66=1_a&ext=.pdf"
    action: download
    item_id: 10.1007/s19999-021-00042-7
    doi: 10.1007/s19999-021-00042-7
  - {
      url: "http://download.springer.com/static/pdf/12/bfm%253A978-3-999-00042-1%252F1.pdf",
      action: download,
      item_id: "bfm:978-3-999-00042-1/1",
    }
  - { url: "https://link.springer.com/article/10.1007/s19999-021-00042-7/figures/2" }
  - {
      url: "http://link.springer.com/article/10.1007/s19999-021-00042-7/fulltext.html",
      action: view,
      item_id: 10.1007/s19999-021-00042-7,
      doi: 10.1007/s19999-021-00042-7,
    }
  - {
      url: "http://link.springer.com/article/10.1007%2Fs19999-021-00042-7",
      action: landing,
      item_id: 10.1007/s19999-021-00042-7,
      doi: 10.1007/s19999-021-00042-7,
    }
  - {
      url: "https://link.springer.com/chapter/10.1007/978-3-999-00042-1_3",
      action: view,
      item_id: 10.1007/978-3-999-00042-1_3,
      doi: 10.1007/978-3-999-00042-1_3,
    }
  - { url: "http://link.springer.com/book/10.1007/978-3-999-00042-1/page/2", doi: 10.1007/978-3-999-00042-1 }
  - { url: "https://link.springer.com/journal/19999/volumes-and-issues/4-2" }
  - { url: "http://link.springer.com/journal/19999/4/2/page/1" }
  - { url: "https://link.springer.com/series/9999" }
  - {
      url: "https://link.springer.com/search?new-search=true&query=kelp+forests",
      action: search,
      search_text: kelp forests,
    }
  - {
      url: "http://www.springerlink.com/content/a1b2c3d4e5f6g7h8/fulltext.pdf",
      action: download,
      item_id: a1b2c3d4e5f6g7h8,
    }
  - {
      url: "http://www.springerlink.com/content/a1b2c3d4e5f6g7h8/fulltext.html",
      action: view,
      item_id: a1b2c3d4e5f6g7h8,
    }
  - { url: "http://www.springerlink.com/content/A1B2C3D4E5F6G7H8/", action: landing, item_id: a1b2c3d4e5f6g7h8 }
  - { url: "http://www.springerlink.com/content/1234-5678/4/2/" }
  - { url: "http://www.springerlink.com/content/?k=kelp", action: search, search_text: kelp }
  - { url: "https://link.springer.com/" }
  - { url: "https://link.springer.com/search/suggest?term=kel" }
  - { url: "https://link.springer.com/journal/19999/submission-guidelines" }
  - { url: "http://link.springer.com/export-citation/article/10.1007/s19999-021-00042-7.ris" }
  - { url: "https://page-one.springer.com/pdf/preview/10.1007/978-3-999-00042-1_3" }
  - { url: "https://www.springer.com/series/9999" }
  - url: "https://static-content.springer.com/esm/art%3A10.1007%2Fs19999-021-00042-7/MediaObjects/1_ESM.pdf"
    action: download
    item_id: "10.1007/s19999-021-00042-7"
    doi: "10.1007/s19999-021-00042-7"
  - url: "https://link.springer.com/video/10.1007/978-3-999-00042-1"
    action: view
    item_id: "10.1007/978-3-999-00042-1"
    doi: "10.1007/978-3-999-00042-1"
  - { url: "https://link.springer.com/advanced-search", action: search }
  - url: "http://download.springer.com/static/pdf/12/bok%253A978-3-999-00042-1.pdf?auth66=1_a&ext=.pdf"
    action: download
    item_id: "10.1007/978-3-999-00042-1"
  - url: "http://download.springer.com/static/epub/12/bok%253A978-3-999-00042-1.epub"
    action: download
    item_id: "10.1007/978-3-999-00042-1"
  - url: "https://link.springer.com/content/pdf/bfm:978-3-999-00042-1/1"
    action: download
    item_id: "bfm:978-3-999-00042-1/1"
  - { url: "http://www.springerlink.com/index/A1B2C3D4E5F6G7H8.pdf" }
  - { url: "http://www.springer.com/cda/content/document/flyer.pdf" }
  - url: "https://link.springer.com/10.1007/s19999-021-00042-7"
    action: landing
    item_id: "10.1007/s19999-021-00042-7"
    doi: "10.1007/s19999-021-00042-7"
  - url: "https://link.springer.com/article/10.1007/s00999-021-00042-7"
    action: view
    item_id: "10.1007/s00999-021-00042-7"
    doi: "10.1007/s00999-021-00042-7"
    title_key: "999"
  - url: "https://link.springer.com/article/10.1007/BF09990042"
    action: view
    item_id: "10.1007/bf09990042"
    doi: "10.1007/bf09990042"
    title_key: null
  - url: "https://link.springer.com/article/10.1007/s009990050042"
    action: view
    item_id: "10.1007/s009990050042"
    doi: "10.1007/s009990050042"
    title_key: "999"
  - { url: "https://link.springer.com/journal/999/volumes-and-issues", title_key: "999" }
  - url: "https://link.springer.com/content/pdf/bfm:0-12-000000-8/1"
    action: download
    item_id: "bfm:0-12-000000-8/1"
    isbn: "9780120000005"
  - { url: "http://www.springerlink.com/content/1234-5679/4/2/", issn: 1234-5679 }
