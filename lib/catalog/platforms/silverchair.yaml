# Silverchair hosts many publishers, all with these URLs. Some put a society's code before the journal's.
family: Silverchair
# An article's page and its PDF have different numbers, so an article is its journal, volume, issue and page.
ids: { case: lower }
rules:
  # Ahead of its issue, and in journals without issues, an article goes by its DOI.
  - action: download
    path: '^/([^/]+/){1,2}(advance-article|article|accepted-manuscript|case-study|proceedings)-pdf/doi/(?<doi>10\.\d+(/[^/]+){1,3}?)/\d+/[^/]+\.pdf$'
    redirect: true
  - action: landing
    path: '^/([^/]+/){1,2}(advance-article|article|accepted-manuscript|case-study|proceedings)-abstract/doi/(?<doi>10\.\d+(/[^/]+){1,3}?)(/\d{4,9}(/[^/]*)?)?$'
  - action: view
    path: '^/([^/]+/){1,2}(advance-article|article|accepted-manuscript|case-study|proceedings)(-standard|-split)?/doi/(?<doi>10\.\d+(/[^/]+){1,3}?)(/\d{4,9}(/[^/]*)?)?$'
  # A PDF link is answered with a redirect to a content host that all the publishers share.
  - action: download
    path: '^/([^/]+/)?(?<journal>[^/]+)/(article|proceedings)-pdf/(?<place>[^/]+/[^/]+/[^/]+)/(\w+/)?\d+/[^/]+$'
    redirect: true
    item: "{journal}/{place}"
  - action: landing
    path: '^/([^/]+/)?(?<journal>[^/]+)/(article|proceedings)-abstract/(?<place>[^/]+/[^/]+/[^/]+)/\d+(/[^/]*)?$'
    item: "{journal}/{place}"
  - action: view
    path: '^/([^/]+/)?(?<journal>[^/]+)/(article|proceedings)(-standard|-split)?/(?<place>[^/]+/[^/]+/[^/]+)/\d+(/[^/]*)?$'
    item: "{journal}/{place}"
  # Shorter forms, where a journal has no issues or a link has only the number.
  - action: download
    path: '^/([^/]+/){1,2}(advance-article|article|case-study)-pdf/([^/]+/){0,3}(?<item>\d+)/[^/]+\.pdf$'
    redirect: true
  - { action: landing, path: '^/([^/]+/){0,2}(article|case-study)-abstract/([^/]+/){0,2}(?<item>\d{4,9})(/[^/]*)?$' }
  - { action: view, path: '^/([^/]+/){0,2}(article|case-study|fullarticle)/([^/]+/){0,2}(?<item>\d{4,9})(/[^/]*)?$' }
  - action: search
    path: '^/([^/]+/){0,3}(search-results|searchresults|advanced-search|advancedsearch)(\.aspx)?/?$'
    text: [q, qb_q, f_Authors]
  # Books. A book's own page lists its chapters, and has no action.
  - { action: download, path: '^/([^/]+/){1,4}chapter/(?<item>\d+)/chapter(-ag)?-pdf/\d+/[^/]+$', redirect: true }
  - { action: download, path: '^/([^/]+/){0,5}(chapter|book)-(pdf|epub)/(?<item>\d+)/[^/]+$', redirect: true }
  - { action: landing, path: '^/([^/]+/){1,5}chapter-abstract/(?<item>\d+)(/[^/]*)?$' }
  - { action: view, path: '^/([^/]+/){1,5}chapter(-standard|-split)?/(?<item>\d+)(/[^/]*)?$' }
  - { action: download, path: '^/([^/]+/){1,2}issue-pdf/.+\.pdf$' }
  - { action: download, path: '^/([^/]+/){1,2}article-supplement/(?<item>\d+)/pdf/' }
  - { action: landing, path: '^/([^/]+/){0,2}article-lookup/doi/(?<doi>10\.\d+/.+)$' }
  - { action: download, path: "^/([^/]+/)?Toolbox/DownloadCombinedArticleAndSupple?mentPdf$", item: resourceId }
  # A figure's or a table's own page.
  - { action: landing, path: '^/view-large/(figure/)?\d+(/[^/]+)?$' }
  # A reader unfolds an abstract in a list.
  - { action: landing, path: "^/([^/]+/){0,2}PlatformArticle/ArticleAbstractAjax$", item: articleId }
  # Files on a publisher's own content host. A folder's name is the DOI, often with _ for /.
  # The link that leads here names the article by its place, so a file has no item of its own.
  - action: download
    path: '^/([^/]+/){1,2}content_public/journal/([^/]+/){2,3}(?<doi>10\.\d+(/[^/]+){1,2})/\d+/[^/]+\.pdf$'
    leg: 2
    item: []
  - action: download
    path: '^/([^/]+/){1,2}content_public/journal/([^/]+/){2,3}10\.1093_(?<journal>[a-z]+)_(?<code>[^/]+)/\d+/[^/]+\.pdf$'
    leg: 2
    item: []
    doi: "10.1093/{journal}/{code}"
  - action: download
    path: '^/([^/]+/){0,2}(content_public|data/(journals|books|conferences))/([^/]+/){1,8}[^/]+\.pdf$'
    leg: 2
  # The older sites, with a host for each journal.
  - { action: view, path: '^/(mobile/)?(article|proceeding|content)\.aspx$', item: [articleid, sectionid], doi: doi }
  - { action: download, path: '^/pdfaccess\.ashx$', item: [ResourceID, url] }
  # The publisher's leaflets and forms.
  - { action: none, path: "^/([^/]+/)?DocumentLibrary/" }
titles:
  from:
    - path: "^/([^/]+/)?(?<title_key>[a-z][^/]*)/((advance-|full)?articles?|issue|accepted-manuscript)(-?(pdf|abstract|standard|split|supplement|lookup|archive))?(/|$)"
    - { path: "/(content_public/journal|data/journals)/(?<title_key>[^/]+)/" }
    - { path: '^/([^/]+/)?(oa-)?(book|monograph|edited-volume)/(?<number>\d+)(/|$)', title_key: "book/{number}" }
    - { path: "^/(journals/)?(?<title_key>[a-z][a-z0-9-]*)/?$" }
    # The code in an Oxford DOI is mostly the slug, so it stands in where the path has none.
    - { doi: '^10\.1093/(?<title_key>[a-z]+)/([a-z]{2,5}\d{3}|\d+\.\d+\.\w+)$' }
  keys:
    crossref-citedby: null
    data: null
    ebooks: null
    insight: null
    my-account: null
    proceedings: null
    search-results: null
    sign-in: null
    toolbox: null
examples:
  - url: "https://rupress.org/jcb/article-pdf/doi/10.1083/jcb.203100042/1700042/jcb_42.pdf"
    action: download
    item_id: "10.1083/jcb.203100042"
    doi: "10.1083/jcb.203100042"
  - url: "https://rupress.org/jcb/article-abstract/doi/10.1083/jcb.203100042/900042/Moss-cells"
    action: landing
    item_id: "10.1083/jcb.203100042"
    doi: "10.1083/jcb.203100042"
  - url: "https://rupress.org/jcb/article/doi/10.1083/jcb.203100042/900042/Moss-cells"
    action: view
    item_id: "10.1083/jcb.203100042"
    doi: "10.1083/jcb.203100042"
  - url: "https://academic.oup.com/moss/advance-article/doi/10.1093/moss/abc042/7000042"
    action: view
    item_id: "10.1093/moss/abc042"
    doi: "10.1093/moss/abc042"
  - url: "https://rupress.org/jcb/article-pdf/301/4/210/1700042/jcb_42.pdf"
    action: download
    item_id: jcb/301/4/210
  - url: "https://rupress.org/jcb/article-abstract/301/4/210/900042/Moss-cells?redirectedFrom=fulltext"
    action: landing
    item_id: jcb/301/4/210
  - { url: "https://rupress.org/jcb/article/301/4/210/900042/Moss-cells", action: view, item_id: jcb/301/4/210 }
  - { url: "https://rupress.org/jcb/article-pdf/1700042/jcb_42.pdf", action: download, item_id: "1700042" }
  - { url: "https://rupress.org/jcb/article-abstract/900042", action: landing, item_id: "900042" }
  - { url: "https://rupress.org/jcb/article/900042/Moss-cells", action: view, item_id: "900042" }
  - { url: "https://rupress.org/jcb/search-results?page=1&q=moss%20cells", action: search, search_text: moss cells }
  - url: "https://academic.oup.com/book/42/chapter/4200/chapter-ag-pdf/5500/book_42.ag.pdf"
    action: download
    item_id: "4200"
  - { url: "https://direct.mit.edu/books/book/chapter-pdf/5500/c0100.pdf", action: download, item_id: "5500" }
  - { url: "https://direct.mit.edu/books/monograph/42/chapter-abstract/4200/Moss", action: landing, item_id: "4200" }
  - { url: "https://direct.mit.edu/books/edited-volume/42/chapter/4200/Moss", action: view, item_id: "4200" }
  - { url: "https://rupress.org/jcb/issue-pdf/1700050/jcb_301_4.pdf", action: download }
  - { url: "https://rupress.org/jcb/article-supplement/900042/pdf/tables/", action: download, item_id: "900042" }
  - url: "https://rupress.org/jcb/article-lookup/doi/10.1083/jcb.203100042"
    action: landing
    item_id: "10.1083/jcb.203100042"
    doi: "10.1083/jcb.203100042"
  - url: "https://rupress.org/jcb/PlatformArticle/ArticleAbstractAjax?articleId=900042"
    action: landing
    item_id: "900042"
  - url: "https://oup.silverchair-cdn.com/oup/backfile/Content_public/Journal/moss/9/2/10.1093/moss/abc042/2/abc042.pdf"
    action: download
    doi: "10.1093/moss/abc042"
  - url: "https://oup.silverchair-cdn.com/oup/backfile/Content_public/Journal/moss/9/2/10.1093_moss_abc042/2/abc042.pdf"
    action: download
    doi: "10.1093/moss/abc042"
  - { url: "https://iovs.arvojournals.org/arvo/content_public/journal/iovs/930042/i42.pdf", action: download }
  - url: "http://fluids.asmedigitalcollection.asme.org/article.aspx?articleid=1400042"
    action: view
    item_id: "1400042"
  - url: "http://fluids.asmedigitalcollection.asme.org/pdfaccess.ashx?ResourceID=3300042&PDFSource=13"
    action: download
    item_id: "3300042"
  - url: "http://fluids.asmedigitalcollection.asme.org/solr/searchresults.aspx?q=vortex"
    action: search
    search_text: vortex
  - { url: "https://rupress.org/jcb" }
  - { url: "https://rupress.org/jcb/issue/301/4" }
  - { url: "https://rupress.org/jcb/advance-articles" }
  - { url: "https://direct.mit.edu/books/book/42/Moss" }
  - { url: "https://rupress.org/Citation/Download?resourceId=900042" }
  - { url: "https://rupress.org/jcb/crossref-citedby/900042" }
  - { url: "https://rupress.org/view-large/figure/42/f1.png", action: landing }
  - { url: "https://rupress.org/jcb/Solr/AutoComplete?term=mos" }
  - { url: "http://fluids.asmedigitalcollection.asme.org/issue.aspx?journalid=1&issueid=2" }
  - { url: "https://rupress.org/DocumentLibrary/license-form.pdf" }
  - url: "https://rupress.org/Toolbox/DownloadCombinedArticleAndSupplmentPdf?resourceId=900042"
    action: download
    item_id: "900042"
  - url: "https://academic.oup.com/peat/article/1/1/vdz016/5555986"
    action: view
    item_id: "peat/1/1/vdz016"
    title_key: "peat"
  - { url: "https://academic.oup.com/peat/issue", title_key: "peat" }
  - url: "https://jamanetwork.com/journals/jamapeat/fullarticle/2481003"
    action: view
    item_id: "2481003"
    title_key: "jamapeat"
  - url: "https://gsw.silverchair-cdn.com/gsw/Content_public/Journal/peat/172/1/10.1144_peat2031-046/2/5.pdf"
    action: download
    title_key: "peat"
  - url: "https://academic.oup.com/book/9942/chapter/153000042"
    action: view
    item_id: "153000042"
    title_key: "book/9942"
  - { url: "https://academic.oup.com/peat", title_key: "peat" }
  - { url: "https://academic.oup.com/journals", title_key: null }
  - url: "https://academic.oup.com/article-lookup/doi/10.1093/peat/ojaa038"
    action: landing
    item_id: "10.1093/peat/ojaa038"
    doi: "10.1093/peat/ojaa038"
    title_key: "peat"
  - url: "https://academic.oup.com/peatforum/advance-article/doi/10.1093/peatf/ojaa038/5891009"
    action: view
    item_id: "10.1093/peatf/ojaa038"
    doi: "10.1093/peatf/ojaa038"
    title_key: "peatforum"
