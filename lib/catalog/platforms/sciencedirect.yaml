name: ScienceDirect
aliases: [Elsevier, "ScienceDirect *", Freedom Collection, Elsevier SD, "Elsevier eBooks *", SciVerse ScienceDirect]
domains: [sciencedirect.com, sciencedirectassets.com, els-cdn.com, sciverse.com]
hosts: [reader.elsevier.com, linkinghub.elsevier.com]
# An article or a chapter is its PII, with or without the punctuation.
ids: { case: upper, drop: "-()." }
rules:
  # A PDF link is answered with a redirect to a content host. Both name the same item.
  - action: none # the second leg of a link that was answered with a check for robots
    path: "^/science/article/pii/[^/]+/pdf"
    query: { crasolve: "" }
  - action: download
    path: "^/science/article/(am/)?pii/(?<item>[^/]+)/(pdf|pdfft)(/[^/]*)?$"
    redirect: true
  - action: download
    host: '^(pdf\.sciencedirectassets|ac\.els-cdn)\.com$'
    path: '/\d-s2\.0-(?<item>[^/-]+)[/-]main\.pdf$'
  - { action: landing, path: "^/science/article/abs/pii/(?<item>[^/]+)/?$" }
  - { action: landing, path: "^/science/article/pii/(?<item>[^/]+)/?$", query: { np: "^y" } }
  - { action: view, path: "^/science/article/(am/)?pii/(?<item>[^/]+)/?$" }
  - { action: landing, path: "^/science/chapter/[^/]+/abs/pii/(?<item>[^/]+)/?$" }
  - { action: view, path: "^/science/chapter/[^/]+/pii/(?<item>[^/]+)/?$" }
  - { action: search, path: "^/(search(/advanced|/entry)?|science/search)/?$", text: [qs, tak, title, authors, pub] }
  # A supplement belongs to its article.
  - action: download
    path: '^/(content/image|science/MiamiMultiMediaURL/[^/]+)/\d-s2\.0-(?<item>[^/-]+)-mmc\d+\.pdf(/|$)'
  # The resolver behind Elsevier's DOIs, which sends the reader on to the article's page.
  - { action: none, path: "^/retrieve/pii/(?<item>[^/]+)$" }

  # The older interface has one path, and names the page in _ob.
  - action: download
    path: "^/science(/science)?$"
    query: { _ob: "^MiamiImageURL$", _pii: "^(?<item>.+)$", pid: '\.pdf$' }
    redirect: true
  - action: download
    path: "^/science$"
    query: { _ob: "^(MImg|MiamiImageURL)$", _imagekey: '\.pdf$|^[^.]+$', _pii: "^(?<item>.+)$" }
    redirect: true
  # Several PDFs in one archive, which the URL does not list.
  - { action: download, path: "^/science$", query: { _ob: "^PdfDownloadURL$", _method: "^download$" } }
  - { action: view, path: "^/science$", query: { _ob: "^ArticleURL$" }, item: [_pii, _udi] }
  - { action: none, path: "^/science$", query: { _ob: "^ArticleListURL$", _origin: "^related" } }
  # The form's request holds the text and is answered with a redirect. The result list holds none, and is what is served.
  - { action: search, path: "^/science$", query: { _ob: "^ArticleListURL$", _method: "^list$" } }
  - action: search
    path: "^/science$"
    query: { _ob: "^(QuickSearch|MiamiSearch|TitleSrch)URL$", _method: "^submitForm$" }
    text: [qs_all, SearchText, sterm, qs_author]
  # A further page of results, or another order.
  - { action: search, path: "^/science$", query: { _ob: "^ArticleListURL$", _method: "^tag$" }, text: sisrterm }
  - { action: search, path: "^/science$", query: { _ob: "^MiamiSearchURL$", _method: "^requestForm$" } }
  # An abstract that the reader unfolds in a list.
  - { action: landing, path: "^/science/preview/abstract$", item: _pii }
  - { action: download, path: "^/science$", query: { _ob: "^PdfExcerptURL$" }, item: _piikey }
examples:
  - {
      url: "http://www.sciencedirect.com/science?_ob=PdfExcerptURL&_piikey=S1234567820300019",
      action: download,
      item_id: S1234567820300019,
    }
  - { url: "https://www.sciencedirect.com/science/article/pii/S1234567820300019/pdfft?crasolve=1&r=7a" }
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
  - { url: "https://reader.elsevier.com/reader/sd/pii/S1234567820300019?token=REDACTED" }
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
