name: ScienceDirect
aliases:
  - Elsevier
  - "ScienceDirect *"
  - Freedom Collection
  - Elsevier SD
  - "Elsevier eBooks *"
  - SciVerse ScienceDirect
  - Elsevier ScienceDirect
  - ScienceDirect licensed content
domains: [sciencedirect.com, sciencedirectassets.com, els-cdn.com, sciverse.com]
hosts: [reader.elsevier.com, linkinghub.elsevier.com]
# An article or a chapter is its PII, with or without the punctuation.
ids: { case: upper, drop: "-()." }
rules:
  # A PDF link leads to a content host, at times by way of a check for robots or the reader. All name the same item.
  - action: download
    path: "^/science/article/pii/(?<item>[^/]+)/pdf"
    query: { crasolve: "" }
    redirect: true
    leg: 2
  - action: download
    path: "^(/org)?(/science)?/(article|chapter)/([a-z-]+/){0,2}pii/(?<item>[^/]+)/(pdf|pdfft)(/[^/]*)?$"
    redirect: true
  - { action: download, path: "^/reader/sd/pii/(?<item>[^/]+)/?$", leg: 3 }
  - action: download
    host: '^(pdf\.sciencedirectassets|ac\.els-cdn)\.com$'
    path: '/\d-s2\.0-(?<item>[^/-]+)[/-](main|am)\.pdf$'
    leg: 4
  # A preview is not the article.
  - { action: none, path: '/first-page-pdf(/|$)|[/-](first-?page|preview)\.pdf$' }
  # Before `pii` may stand the kind of book, such as bookseries or monograph, or `am` for an accepted manuscript.
  - { action: landing, path: "^(/org)?(/science)?/(article|chapter)/([a-z-]+/)?abs/pii/(?<item>[^/]+)/?$" }
  - { action: landing, path: "^/science/article/pii/(?<item>[^/]+)/?$", query: { np: "^y" } }
  - { action: view, path: "^(/org)?(/science)?/(article|chapter)/([a-z-]+/)?pii/(?<item>[^/]+)/?$" }
  - { action: search, path: "^/(search(/advanced|/entry)?|science/search)/?$", text: [qs, tak, title, authors, pub] }
  # A supplement belongs to its article.
  - action: download
    path: '^/(content/image|science/MiamiMultiMediaURL/[^/]+)/\d-s2\.0-(?<item>[^/-]+)-mmc\d+\.pdf(/|$)'
  # The resolver behind Elsevier's DOIs, which sends the reader on to the article's page.
  - { action: none, path: "^/retrieve/pii/(?<item>[^/]+)$" }

  # The older interface has one path, and names the page in _ob. Its PDF link is answered with a redirect, or else with
  # an offer to buy the article. In logs of 2012 and 2013, that page had from 7 to 20.6 kB.
  - action: download
    path: "^/science(/science)?$"
    query: { _ob: "^MiamiImageURL$", _pii: "^(?<item>.+)$", pid: '\.pdf$' }
    redirect: true
    refusedBelow: 21504
  - action: download
    path: "^/science$"
    query: { _ob: "^(MImg|MiamiImageURL)$", _imagekey: '\.pdf$|^[^.]+$', _pii: "^(?<item>.+)$" }
    redirect: true
    refusedBelow: 21504
  # Several PDFs in one archive, which the URL does not list.
  - { action: download, path: "^/science$", query: { _ob: "^PdfDownloadURL$", _method: "^download$" } }
  - { action: view, path: "^/science$", query: { _ob: "^ArticleURL$" }, item: [_pii, _udi] }
  - { action: none, path: "^/science$", query: { _ob: "^ArticleListURL$", _origin: "^related" } }
  # The form's request holds the text and is answered with a redirect. The result list holds none, and is what is served.
  - {
      action: search,
      path: "^/science$",
      query: { _ob: "^ArticleListURL$", _method: "^list$" },
      textFromRedirect: true,
    }
  - action: search
    path: "^/science$"
    query: { _ob: "^(QuickSearch|MiamiSearch|TitleSrch)URL$", _method: "^submitForm$" }
    text: [qs_all, SearchText, sterm, qs_author, qs_title]
  # A further page of results, or another order.
  - action: search
    path: "^/science$"
    query: { _ob: "^ArticleListURL$", _method: "^tag$" }
    text: sisrterm
    furtherPage: true
  # The empty form asks nothing either.
  - {
      action: search,
      path: "^/science$",
      query: { _ob: "^MiamiSearchURL$", _method: "^requestForm$" },
      furtherPage: true,
    }
  # An abstract that the reader unfolds in a list.
  - { action: landing, path: "^/science/preview/abstract$", item: _pii }
  - { action: download, path: "^/science$", query: { _ob: "^PdfExcerptURL$" }, item: _piikey }
  # A topic's page holds passages from several books.
  - { action: landing, path: "^/topics/[^/]+/(?<item>[^/]+)/?$" }
  # The oldest links name an article by its place in the site's own catalogue.
  - { action: view, path: '^/science/article/(?<item>B[0-9A-Z]+-[0-9A-Z-]+)/\d/[0-9a-f]{32}$' }
titles:
  from:
    # A PII starts with its journal's ISSN, or with B and its book's ISBN.
    - { item: '^S?(?<issn>\d{7}[\dx])\d{2}[\dx]\d{3,4}[\da-z]$' }
    - { item: '^B(?<isbn>97[89]\d{10}|\d{9}[\dx])[\dx]{6}$' }
    - { path: '^/science/(journal|bookseries|handbooks)/(aip/)?(?<issn>\d{7}[\dx])(/|$)' }
    - { path: "^/(journal|bookseries|handbook)/(?<title_key>[^/]+)" }
examples:
  - {
      url: "http://www.sciencedirect.com/science?_ob=PdfExcerptURL&_piikey=S1234567820300019",
      action: download,
      item_id: S1234567820300019,
    }
  - url: "https://www.sciencedirect.com/science/article/pii/S1234567820300019/pdfft?crasolve=1&r=7a"
    action: download
    item_id: "S1234567820300019"
  - url: "https://www.sciencedirect.com/science/article/pii/S1234567820300019/pdfft?md5=ab&pid=1-s2.0-S1234567820300019-main.pdf"
    action: download
    item_id: S1234567820300019
  - { url: "https://www.sciencedirect.com/sdfe/pdf/download/eid/1-s2.0-S1234567820300019/first-page-pdf" }
  - url: "https://pdf.sciencedirectassets.com/270001/1-s2.0-S1234567820X00011/1-s2.0-S1234567820300019/main.pdf?X-Amz-Expires=300"
    action: download
    item_id: S1234567820300019
  - {
      url: "http://ac.els-cdn.com/S1234567820300019/1-s2.0-S1234567820300019-main.pdf?_tid=1",
      action: download,
      item_id: S1234567820300019,
    }
  - {
      url: "https://www.sciencedirect.com/science/article/abs/pii/S1234567820300019",
      action: landing,
      item_id: S1234567820300019,
    }
  - {
      url: "http://www.sciencedirect.com/science/article/pii/S1234567820300019?np=y",
      action: landing,
      item_id: S1234567820300019,
    }
  - {
      url: "https://www.sciencedirect.com/science/article/pii/S1234-5678(20)30001-9?via%3Dihub",
      action: view,
      item_id: S1234567820300019,
    }
  - {
      url: "https://www.sciencedirect.com/science/chapter/monograph/abs/pii/B9780120000001000012",
      action: landing,
      item_id: B9780120000001000012,
    }
  - {
      url: "https://www.sciencedirect.com/science/chapter/edited-volume/pii/B9780120000001000012",
      action: view,
      item_id: B9780120000001000012,
    }
  - { url: "https://www.sciencedirect.com/search?qs=peat%20fires&show=25", action: search, search_text: peat fires }
  - { url: "https://www.sciencedirect.com/search?qs=&tak=peat", action: search, search_text: peat }
  - { url: "https://www.sciencedirect.com/book/9780120000001/peat-soils" }
  - { url: "http://www.sciencedirect.com/science/journal/12345678/12/3" }
  - { url: "https://www.sciencedirect.com/journal/peat-letters/vol/12/issue/3" }
  - url: "http://pdn.sciencedirect.com/science?_ob=MiamiImageURL&_cid=1&_pii=S1234567820300019&pid=1-s2.0-S1234567820300019-main.pdf"
    action: download
    item_id: S1234567820300019
  - {
      url: "http://www.sciencedirect.com/science?_ob=MImg&_imagekey=B6XYZ-4ABC-1-1&_pii=S1234567820300019",
      action: download,
      item_id: S1234567820300019,
    }
  - { url: "http://www.sciencedirect.com/science?_ob=PdfDownloadURL&_method=download&count=4", action: download }
  - {
      url: "http://www.sciencedirect.com/science?_ob=ArticleURL&_pii=S1234567820300019",
      action: view,
      item_id: S1234567820300019,
    }
  - { url: "http://www.sciencedirect.com/science?_ob=ArticleListURL&_method=list&_ArticleListID=1&_origin=related_art" }
  - { url: "http://www.sciencedirect.com/science?_ob=ArticleListURL&_method=list&_ArticleListID=1", action: search }
  - {
      url: "http://www.sciencedirect.com/science?_ob=QuickSearchURL&_method=submitForm&qs_all=peat+fires",
      action: search,
      search_text: peat fires,
    }
  - { url: "http://www.sciencedirect.com/science?_ob=PublicationURL&_cdi=1" }
  - { url: "https://www.sciencedirect.com/" }
  - { url: "https://www.sciencedirect.com/search/api?qs=peat" }
  - { url: "https://www.sciencedirect.com/journal/peat-letters/about/editorial-board" }
  - { url: "https://www.sciencedirect.com/sdfe/arp/pii/S1234567820300019/references" }
  - url: "https://reader.elsevier.com/reader/sd/pii/S1234567820300019?token=REDACTED"
    action: download
    item_id: "S1234567820300019"
  - url: "https://ars.els-cdn.com/content/image/1-s2.0-S1234567820300019-mmc1.pdf"
    action: download
    item_id: "S1234567820300019"
  - { url: "https://linkinghub.elsevier.com/retrieve/pii/S1234567820300019", item_id: "S1234567820300019" }
  - { url: "http://www.sciencedirect.com/science?_ob=ArticleListURL&_method=tag&_chunk=1&sisrterm=", action: search }
  - { url: "http://www.sciencedirect.com/science?_ob=MiamiSearchURL&_method=requestForm", action: search }
  - { url: "https://www.sciencedirect.com/search", action: search }
  - url: "http://www.sciencedirect.com/science/preview/abstract?_pii=S1234567820300019"
    action: landing
    item_id: "S1234567820300019"
  - { url: "http://www.sciencedirect.com/science/suggestedArt/citeList/pii/S1234567820300019/eid/1/serial" }
  - { url: "http://files.sciverse.com/images/banners/banner.html" }
  - url: "https://www.sciencedirect.com/chapter/bookseries/abs/pii/S1234567820300019"
    action: landing
    item_id: "S1234567820300019"
  - url: "https://www.sciencedirect.com/chapter/referencework/pii/B9780120000001000012"
    action: view
    item_id: "B9780120000001000012"
  - url: "https://www.sciencedirect.com/org/science/article/pii/S1234567820300019"
    action: view
    item_id: "S1234567820300019"
  - { url: "https://www.sciencedirect.com/topics/earth-sciences/peat", action: landing, item_id: "PEAT" }
  - url: "http://www.sciencedirect.com/science/article/B6XYZ-4ABC-1/2/0a1b2c3d4e5f60718293a4b5c6d7e8f9"
    action: view
    item_id: "B6XYZ4ABC1"
  - url: "https://www.sciencedirect.com/science/article/pii/S1234567920300019"
    action: view
    item_id: "S1234567920300019"
    issn: 1234-5679
  - url: "https://www.sciencedirect.com/science/article/pii/123456799390007D"
    action: view
    item_id: "123456799390007D"
    issn: 1234-5679
  - url: "https://www.sciencedirect.com/science/article/pii/S1234567820300019"
    action: view
    item_id: "S1234567820300019"
    issn: null
  - url: "https://www.sciencedirect.com/science/article/pii/B9780120000005000012"
    action: view
    item_id: "B9780120000005000012"
    isbn: "9780120000005"
  - url: "https://www.sciencedirect.com/science/article/pii/B0120000008000012"
    action: view
    item_id: "B0120000008000012"
    isbn: "9780120000005"
  - { url: "http://www.sciencedirect.com/science/journal/12345679/12/3", issn: 1234-5679 }
  - { url: "https://www.sciencedirect.com/journal/peat-letters/vol/12/issue/3", title_key: "peat-letters" }
