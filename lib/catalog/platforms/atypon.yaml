# Atypon's Literatum hosts many publishers, all with these URLs.
# No link is marked as a redirect: the site serves its own files, and a redirect there is a refusal.
family: Atypon
ids: { case: lower }
rules:
  # The reader's page (epdf, epub, reader) loads the file from /doi/pdfdirect, and its button then saves that file.
  - { action: download, path: '^/doi/(pdf|pdfdirect)/(?<doi>10\.\d+/.+)$', query: { download: "^true$" }, leg: 3 }
  - { action: download, path: '^/doi/pdfdirect/(?<doi>10\.\d+/.+)$', leg: 2 }
  - {
      action: download,
      path: '^/doi/(pdf|epdf|pdfplus|epdfplus|ipdf|am-pdf|chapter-epub|epub|reader)/(?<doi>10\.\d+/.+)$',
    }
  - { action: none, path: '^/doi/(book|proceedings|series|toc|metrics|permissions)/(?<doi>10\.\d+/.+)$', item: [] }
  # An ISBN alone is a whole book, whose page lists its chapters.
  - { action: none, path: '^/doi/(abs/|full/)?(?<doi>10\.\d+/([a-z0-9]{1,12}\.)?97[89]\d{10})/?$', item: [] }
  - { action: download, path: '^/doi/(suppl/)?(?<doi>10\.\d+/.+)/suppl_file/[^/]+\.pdf$' }
  - { action: none, path: '^/doi/([a-z]+/)?10\.\d+/.+/(suppl_file|assets?|images)/' }
  - {
      action: landing,
      path: '^/doi/(abs|abstract|summary|ref|references|citedby|suppl|figure|figures|media)/(?<doi>10\.\d+/.+)$',
    }
  # Without a page's name, the site shows a subscriber the full text.
  - { action: view, path: '^/doi/(full/|fullHtml/|full-xml/|view/|chapter/|video/|audio/)?(?<doi>10\.\d+/.+)$' }
  - action: search
    path: "^/action/doSearch$"
    text:
      [
        AllField,
        text1,
        Title,
        Keyword,
        KeywordRaw,
        Abstract,
        Contrib,
        ContribAuthorRaw,
        ContribAuthorStored,
        searchText,
        text2,
      ]
  - { action: search, path: "^/(search/advanced|action/(showAdvancedSearch|showSearchForm))/?$" }
  # A link on an author's name or a keyword searches for it.
  - { action: search, path: "^/(author|authored-by|keyword)/(?<text>[^/]+)/?$" }
  - { action: download, path: "^/action/downloadSupplement$", query: { file: '\.pdf$' }, doi: doi }
  - { action: download, path: "^/action/generateIssuePDFs$", doi: dois }
  - { action: download, path: "^/action/(generateMultiplePDFs|downloadPdfs?)$" }
  # Videos, podcasts and news are "digital objects".
  - { action: view, path: '^/do/(?<doi>10\.\d+/[^/]+)(/full)?/?$' }
  - { action: landing, path: '^/do/(?<doi>10\.\d+/[^/]+)/abs/?$' }
  - { action: view, path: "^/action/showMediaPlayer$", doi: doi }
  # A citation, a table or a figure is not the article, even as a PDF.
  - action: none
    path: "^/action/(showBook|showCitFormats|downloadCitation|downloadTable|downloadFigures?|showPowerPoint|showPopup)$"
    doi: doi
    item: []
  # The publisher's leaflets, forms and instructions for authors.
  - { action: none, path: "^/(pb-assets|pb/assets|userimages|sda|templates|paragonplus)/" }
furtherPages:
  # The empty form.
  - { path: "^/(search/advanced|action/(showAdvancedSearch|showSearchForm))/?$" }
titles:
  from:
    - { path: '^/(toc|loi|journal)/(toc/)?s?(?<issn>\d{7}[\dx])[a-z]?(/|$)' }
    - { path: "^/(toc|loi|journal|journals|home)/(toc/|loi/)?(?<title_key>[a-z]{2}[a-z0-9.-]*)(/|$)" }
    - { path: "^/action/show(Publication|Journal)$", query: { journalCode: '^(?<title_key>\w+)$' } }
    # These publishers start a DOI with the journal's code.
    - doi: '^10\.(1089|1091|1094|1098|1128|1139|1148|1152|1161|1164|1165|1190|1200|1210|1246|1259|1287|1377|1513|1521|1680|2105|2214|2217|2460|2519|3138|3366|3828|4155|4300|5465|7748|12968|15252)/(?<title_key>[a-z]{2,20})[.-][\de]'
    - { doi: '^10\.(1146/annurev[.-]|1176/appi\.)(?<title_key>[a-z]+)[.-]' }
examples:
  - { url: "https://www.tandfonline.com/action/generateMultiplePDFs?dois=10.1080%2F1,10.1080%2F2", action: download }
  - url: "https://www.tandfonline.com/doi/epdf/10.1080/MOSS.20042?needAccess=true"
    action: download
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - url: "https://www.tandfonline.com/doi/pdfdirect/10.1080/moss.20042?download=true"
    action: download
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - url: "https://www.tandfonline.com/doi/pdfdirect/10.1080/moss.20042?hmac=1-a"
    action: download
    item_id: "10.1080/moss.20042"
    doi: "10.1080/moss.20042"
  - { url: "https://epubs.siam.org/doi/book/10.1137/1.9780000000042", doi: 10.1137/1.9780000000042 }
  - { url: "https://epubs.siam.org/doi/10.1137/1.9780000000042", doi: 10.1137/1.9780000000042 }
  - url: "https://epubs.siam.org/doi/10.1137/1.9780000000042.ch2"
    action: view
    item_id: 10.1137/1.9780000000042.ch2
    doi: 10.1137/1.9780000000042.ch2
  - url: "https://www.tandfonline.com/doi/suppl/10.1080/moss.20042/suppl_file/moss_sm1.pdf"
    action: download
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - { url: "https://www.tandfonline.com/doi/suppl/10.1080/moss.20042/suppl_file/moss_sm2.mov" }
  - { url: "https://www.tandfonline.com/doi/full/10.1080/moss.20042/asset/f1" }
  - url: "https://www.tandfonline.com/doi/abs/10.1080%2Fmoss.20042"
    action: landing
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - url: "https://www.tandfonline.com/doi/ref/10.1080/moss.20042?scroll=top"
    action: landing
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - url: "https://www.tandfonline.com/doi/full/10.1080/moss.20042"
    action: view
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - url: "https://www.tandfonline.com/doi/10.1080/moss.20042"
    action: view
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - { url: "https://www.tandfonline.com/action/doSearch?AllField=bog+moss", action: search, search_text: bog moss }
  - { url: "https://www.tandfonline.com/action/doSearch?field1=Title&text1=bog", action: search, search_text: bog }
  - { url: "https://www.tandfonline.com/search/advanced", action: search }
  - url: "https://www.tandfonline.com/action/downloadSupplement?doi=10.1080%2Fmoss.20042&file=sm1.pdf"
    action: download
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - url: "https://www.tandfonline.com/action/downloadTable?id=T2&doi=10.1080%2Fmoss.20042&downloadType=PDF"
    doi: "10.1080/moss.20042"
  - url: "https://www.tandfonline.com/action/generateIssuePDFs?dois=10.1080%2Fmoss20.v004.i02"
    action: download
    item_id: 10.1080/moss20.v004.i02
    doi: 10.1080/moss20.v004.i02
  - url: "https://www.tandfonline.com/do/10.1080/moss.20042/full/"
    action: view
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - url: "https://www.tandfonline.com/do/10.1080/moss.20042/abs/"
    action: landing
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - url: "https://www.tandfonline.com/action/showMediaPlayer?doi=10.1080%2Fmoss.20042"
    action: view
    item_id: 10.1080/moss.20042
    doi: 10.1080/moss.20042
  - { url: "https://www.tandfonline.com/action/showCitFormats?doi=10.1080%2Fmoss.20042", doi: 10.1080/moss.20042 }
  - { url: "https://www.tandfonline.com/toc/moss20/4/2" }
  - { url: "https://www.tandfonline.com/loi/moss20" }
  - { url: "https://www.tandfonline.com/journal/moss20" }
  - { url: "https://www.tandfonline.com/action/doSuggest?target=auto-complete&query=bog" }
  - { url: "https://www.tandfonline.com/action/ajaxShowRecommended?doi=10.1080%2Fmoss.20042" }
  - { url: "https://www.tandfonline.com/pb/widgets/citedBy?doi=10.1080%2Fmoss.20042" }
  - { url: "https://www.tandfonline.com/pb-assets/tandf/author-guide.pdf" }
  - { url: "https://www.tandfonline.com/keyword/bog%20moss", action: search, search_text: "bog moss" }
  - { url: "https://onlinelibrary.wiley.com/loi/12345679", issn: 1234-5679 }
  - { url: "https://journals.asm.org/toc/peat/87/11", title_key: "peat" }
  - { url: "https://journals.asm.org/action/showPublication?journalCode=peat", title_key: "peat" }
  - url: "https://journals.asm.org/doi/10.1128/PEAT.00395-31"
    action: view
    item_id: "10.1128/peat.00395-31"
    doi: "10.1128/peat.00395-31"
    title_key: "peat"
  - url: "https://www.annualreviews.org/doi/10.1146/annurev-peat-010431-042"
    action: view
    item_id: "10.1146/annurev-peat-010431-042"
    doi: "10.1146/annurev-peat-010431-042"
    title_key: "peat"
