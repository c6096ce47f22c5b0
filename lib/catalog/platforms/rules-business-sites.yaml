# Business resources that have a site of their own.
databases:
  - name: MIC Advisory & Intelligence Service Program
    aliases: [AISP]
    hosts: [mic.iii.org.tw]
    uses: Generic
    rules:
      - action: view
        path: '^/AISP/(Chart|Report|News|Slide|Video|Podcast)\w*(\.aspx)?$'
        query: { docid: "." }
        item: docid
    examples:
      - { url: "https://mic.iii.org.tw/AISP/Reports?docid=CDOC42", action: view, item_id: CDOC42 }
  - name: Aviation Week Intelligence Network
    aliases: [Aviation Week, AWIN]
    domains: [aviationweek.com]
    uses: Generic
    rules:
      - { action: view, path: '^/awin/(?<item>(program|company|organization|person|aircraft|engine|airport)/\d+)/?$' }
      - action: view
        path: "^/(aerospace|air-transport|defense(-space)?|space|mro|business-aviation|shownews)/([^/]+/)?(?<item>[^/-]+(-[^/-]+){4,20})/?$"
    examples:
      - { url: "https://www.aviationweek.com/awin/company/42", action: view, item_id: company/42 }
      - url: "https://www.aviationweek.com/mro/engines/new-fuel-made-from-peat"
        action: view
        item_id: new-fuel-made-from-peat
  - name: Nikkei BP BizBoard
    aliases: [BizBoard]
    hosts: [bizboard.nikkeibp.co.jp]
    uses: Generic
    rules:
      - { action: download, path: '/md_pdf\.pl(/[^/]+)?$', item: NEWS_ID }
      - { action: view, path: '/cgi-bin/nsearch/\w+\.pl$', query: { NEWS_ID: '\d' }, item: NEWS_ID }
    examples:
      - url: "https://bizboard.nikkeibp.co.jp/houjin/cgi-bin/nsearch/md_pdf.pl/42.pdf?NEWS_ID=42"
        action: download
        item_id: "42"
      - url: "https://bizboard.nikkeibp.co.jp/houjin/cgi-bin/nsearch/md_text.pl?NEWS_ID=42"
        action: view
        item_id: "42"
  - name: Company.info
    domains: [company.info]
    uses: Generic
    rules:
      - { action: view, path: '^/(id|organisations|organisaties)/(?<item>\d+)(/[\w-]+)?/?$' }
    examples:
      - { url: "https://www.company.info/id/42", action: view, item_id: "42" }
  - name: CountryWatch
    domains: [countrywatch.com]
    uses: Generic
    rules:
      - { action: view, path: "^/intelligence/(countrywirestory|cwtopic|mapsdisplay)/?$", query: "=", item: uid }
      - { action: view, path: '^/(intelligence|home|elections|forecast)/\w+/?$', query: "(^|&)(topic|countryid)=." }
    examples:
      - { url: "https://www.countrywatch.com/intelligence/countrywirestory?uid=42", action: view, item_id: "42" }
      - { url: "https://www.countrywatch.com/intelligence/countryreviews?countryid=42", action: view }
  - name: Data Planet
    aliases: [Data-Planet Statistical Datasets]
    vendors: [Sage]
    domains: [data-planet.com]
    hosts: [data-planet.libguides.com, dataplanet.sagepub.com]
    uses: Generic
    rules:
      - { action: view, path: '/datasheet(_DOI_Servlet|\.jsp)?$', query: "=" }
      - { action: download, path: '^/ld\.php$', item: content_id }
    examples:
      - url: "https://statisticaldatasets.data-planet.com/dataplanet/datasheet/Datasheet.jsp?viewID=ab42"
        action: view
      - { url: "https://data-planet.libguides.com/ld.php?content_id=42", action: download, item_id: "42" }
  - name: Toyo Keizai Digital Contents Library
    hosts: [dcl.toyokeizai.net]
    uses: Generic
    rules:
      - { action: view, path: '^/ap/\w+/\w*ViewInit/[^/]+/\d+/(?<item>\w+)/?$' }
    examples:
      - url: "https://dcl.toyokeizai.net/ap/naviContents/contentsViewInit/toyo/2031010100/AB42"
        action: view
        item_id: AB42
  - name: eol
    domains: [eoldb.jp]
    uses: Generic
    rules:
      - { action: search, path: '^/EolDb/(\w+Search|Screening\w+)\.php$' }
      - { action: view, path: '^/EolDb/DocumentWindow\w*\.php$' }
    examples:
      - { url: "https://www.eoldb.jp/EolDb/CompanySearch.php", action: search }
      - { url: "https://www.eoldb.jp/EolDb/DocumentWindow.php?EDINET_CODE=E42", action: view }
  - name: Harvard Business Review (Infolinker)
    hosts: [hbr.infolinker.com.tw]
    uses: Generic
    rules:
      - { action: view, path: '^/article\.php$', item: doi }
    examples:
      - { url: "https://hbr.infolinker.com.tw/article.php?doi=AR42", action: view, item_id: AR42 }
  - name: CommonWealth Magazine Knowledge Base
    aliases: [CWK]
    domains: [cwk.com.tw]
    hosts: [new.cwk.com]
    uses: Generic
    rules:
      - { action: view, path: '^/article\.php$', query: '\d', item: id }
    examples:
      - { url: "https://new.cwk.com.tw/article.php?db=cw&id=42", action: view, item_id: "42" }
  - name: IGD Retail Analysis
    aliases: [Institute of Grocery Distribution]
    domains: [igd.com]
    uses: Generic
    rules:
      - { action: view, path: '/t/[^/]+/i/(?<item>\d+)/?$' }
    examples:
      - url: "https://www.igd.com/presentations/presentation-viewer/t/peat-free-compost/i/42"
        action: view
        item_id: "42"
  - name: International Monetary Fund
    domains: [imf.org]
    uses: Generic
    rules:
      - { action: download, path: '^/[~-]/media/(?<item>(Files|Websites)/.+)\.(ashx|pdf)$' }
      - { action: landing, path: '^/[a-z]{2}/Publications/([^/]+/){1,3}\d{4}/\d\d/\d\d/(?<item>[^/]+)/?$' }
      - { action: view, path: '^/[a-z]{2}/(News|Blogs)/Articles/\d{4}/\d\d/\d\d/(?<item>[^/]+)/?$' }
      - { action: search, path: '^/[a-z]{2}/Publications/Publications-By-\w+$', query: "=", text: [subject, author] }
      - { action: view, path: '^/external/mmedia/view\.aspx$', query: { vid: '\d' }, item: vid }
      - { action: none, path: "^/external/mmedia/" }
    examples:
      - url: "https://www.imf.org/-/media/Files/Publications/WP/2031/wp42.ashx"
        action: download
        item_id: Files/Publications/WP/2031/wp42
      - { url: "https://www.imf.org/en/Publications/WP/Issues/2031/01/02/Peat-42", action: landing, item_id: Peat-42 }
      - { url: "https://www.imf.org/en/Blogs/Articles/2031/01/02/peat-prices", action: view, item_id: peat-prices }
      - url: "https://www.imf.org/en/Publications/Publications-By-Author?author=Moss"
        action: search
        search_text: Moss
      - { url: "https://www.imf.org/external/mmedia/view.aspx?vid=42", action: view, item_id: "42" }
      - { url: "https://www.imf.org/external/mmedia/view.aspx?variableId=4" }
  - name: Jobs People Do
    domains: [jobspeopledo.com]
    uses: Generic
    rules:
      - { action: search, path: '^/[\w-]*/?$', query: "(^|&)(What|s)=(?<text>[^&]+)" }
    examples:
      - { url: "https://www.jobspeopledo.com/job-videos/?What=forester", action: search, search_text: forester }
  - name: Bouwformatie
    vendors: [Archidat]
    domains: [bouwformatie.nl]
    uses: Generic
    rules:
      - { action: search, path: "^/zoeken/(?<text>[^/]+)/?$" }
      - { action: view, path: "^/(bouwnieuws|projecten|details|artikelen)/(?<item>[^/]*[ -].+?)/?$" }
    examples:
      - { url: "https://www.bouwformatie.nl/zoeken/veen", action: search, search_text: veen }
      - { url: "https://www.bouwformatie.nl/bouwnieuws/bouwen-op-veen", action: view, item_id: bouwen-op-veen }
  - name: Bouwkosten.nl
    domains: [bouwkosten.nl]
    uses: Generic
    rules:
      - { action: view, path: '/(?<item>\d+)\.htm$' }
      - { action: view, path: '^/tools/(?<item>[\w-]+/[\w-]+)/?$' }
      - { action: search, path: '^/zoek\w*(\.aspx)?/?$', text: [q, zoekterm] }
    examples:
      - { url: "https://www.bouwkosten.nl/Grondwerk/Veen/kostengegevens/42.htm", action: view, item_id: "42" }
      - { url: "https://www.bouwkosten.nl/tools/index/toelichting", action: view, item_id: index/toelichting }
      - { url: "https://www.bouwkosten.nl/zoeken?q=veen", action: search, search_text: veen }
  - name: Kompass
    aliases: Kompass EasyBusiness
    domains: [kompass.com]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z]{2}/)?c/[^/]+/(?<item>[a-z]{2}\w*\d\w*)/?$' }
      - { action: search, path: "^/([a-z]{2}/)?searchCompanies(/facet)?$", text: text }
    examples:
      - { url: "https://www.kompass.com/c/peat-works/fr9000042/", action: view, item_id: "fr9000042" }
      - { url: "https://www.kompass.com/searchCompanies?text=peat", action: search, search_text: "peat" }
  - name: L'Argus de l'assurance
    domains: [argusdelassurance.com]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z0-9-]+/){0,4}[^/]+-[^/]+\.(?<item>\d{4,})$' }
      - { action: view, path: '^/([a-z0-9-]+/){0,4}[^/]+\.(?<item>[a-z0-9]{26})\.html$' }
    examples:
      - { url: "https://www.argusdelassurance.com/risques/les-tourbieres.90042", action: view, item_id: "90042" }
      - {
          url: "https://www.argusdelassurance.com/risques/tourbe.ABCDEFGHIJKLMNOPQRSTUVWX42.html",
          action: view,
          item_id: "ABCDEFGHIJKLMNOPQRSTUVWX42",
        }
  - name: Le Moniteur
    domains: [lemoniteur.fr]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z0-9-]+/){0,4}[^/]+-[^/]+\.(?<item>\d{4,})$' }
      - { action: view, path: '^/([a-z0-9-]+/){0,4}[^/]+\.(?<item>[a-z0-9]{26})\.html$' }
    examples:
      - { url: "https://www.lemoniteur.fr/article/les-tourbieres.90042", action: view, item_id: "90042" }
      - {
          url: "https://www.lemoniteur.fr/chantiers/tourbe.ABCDEFGHIJKLMNOPQRSTUVWX42.html",
          action: view,
          item_id: "ABCDEFGHIJKLMNOPQRSTUVWX42",
        }
  - name: MarketResearch.com Academic
    aliases: [MarketResearch.com]
    domains: [marketresearch.com]
    uses: Generic
    rules:
      - { action: landing, path: '^/academic/Product/(?<item>\d+)' }
      - { action: landing, path: '^/[^/]+-v\d+/[^/]+-(?<item>\d{5,})/?$' }
    examples:
      - { url: "https://www.marketresearch.com/academic/Product/9000042", action: landing, item_id: "9000042" }
      - { url: "https://www.marketresearch.com/Moss-Insight-v42/Peat-9000042/", action: landing, item_id: "9000042" }
  - name: Nikkei ValueSearch
    hosts: [valuesearch.nikkei.com]
    uses: Generic
    rules:
      - { action: search, path: "^/searchlist(/[a-z]+)?/?$", text: searchParam }
      - { action: view, path: "^/popup$", query: { articleId: "^(?<item>.+)$" } }
    examples:
      - { url: "https://valuesearch.nikkei.com/searchlist/news?searchParam=peat", action: search, search_text: "peat" }
      - { url: "https://valuesearch.nikkei.com/popup?articleId=A42", action: view, item_id: "A42" }
  - name: Portfolio Management Research
    aliases: Institutional Investor Journals
    domains: [pm-research.com, iijournals.com]
    uses: [HighWire, Generic]
    rules:
      - { action: search, path: "^/search$", query: { query: "." }, text: query }
      - { action: none, path: '^/content/[a-z]+(/\d+/\d+)?/?$' }
    examples:
      - { url: "https://www.pm-research.com/search?query=peat", action: search, search_text: "peat" }
      - { url: "https://www.pm-research.com/content/moss/42/4" }
  - name: Real Deals
    hosts: [realdeals.eu.com]
    uses: Generic
    rules:
      - { action: view, path: "^/article/(?<item>[^/]+)/?$" }
    examples:
      - { url: "https://realdeals.eu.com/article/peat-buyout", action: view, item_id: "peat-buyout" }
  - name: Responsible Investor
    domains: [responsible-investor.com]
    uses: Generic
    rules:
      - { action: view, path: "^/(articles/|reports/)?(?<item>[a-z0-9]+(-[a-z0-9]+){4,})/?$" }
      - { action: search, path: '^/(page/\d+/)?$', query: { s: "." }, text: s }
    examples:
      - {
          url: "https://www.responsible-investor.com/articles/funds-turn-to-peat-bogs",
          action: view,
          item_id: "funds-turn-to-peat-bogs",
        }
      - { url: "https://www.responsible-investor.com/?s=peat", action: search, search_text: "peat" }
  - name: Richard K. Miller & Associates
    aliases: RKMA
    domains: [rkma.com]
    uses: Generic
    rules:
      - { action: view, path: '^/[a-z]+/(?<item>[a-z]+\d{4})/?$' }
    examples:
      - { url: "https://www.rkma.com/moss/peat2031/", action: view, item_id: "peat2031" }
  - name: TIER Industry and Economy Database
    hosts: [tie.tier.org.tw]
    uses: Generic
    rules:
      - { action: search, path: '^/(search/index|number_db/[a-z]+/Search\w*)\.aspx$', text: keyword }
      - { action: view, path: '^/db/\w+/content\.aspx$', item: sid }
      - { action: view, path: '^/number_db/\w+/\w+_stastic\.aspx$', item: [COID, industry] }
    examples:
      - { url: "https://tie.tier.org.tw/search/index.aspx?keyword=peat", action: search, search_text: "peat" }
      - { url: "https://tie.tier.org.tw/db/article/content.aspx?sid=A42", action: view, item_id: "A42" }
      - { url: "https://tie.tier.org.tw/number_db/psi/psi_ind_stastic.aspx?industry=C42", action: view, item_id: "C42" }
  - name: Value Investor Insight
    domains: [valueinvestorinsight.com]
    uses: Generic
    rules:
      - { action: download, path: '^/Content_Premium/(?<item>[^/]+-\d{4})\.aspx$' }
    examples:
      - {
          url: "https://www.valueinvestorinsight.com/Content_Premium/peat-funds-april-2031.aspx",
          action: download,
          item_id: "peat-funds-april-2031",
        }
  - name: WetFeet
    domains: [wetfeet.com]
    uses: Generic
    rules:
      - { action: view, path: "^/(?<item>(articles|guides|companies(/c)?|industries|careers)/[^/]{2,})/?$" }
    examples:
      - { url: "https://www.wetfeet.com/companies/c/peat-works", action: view, item_id: "companies/c/peat-works" }
  - name: Xerfi Knowledge
    aliases: [Xerfi]
    domains: [xerfiknowledge.com, xerfi.com]
    uses: Generic
    rules:
      - { action: landing, path: '^/presentationetude/[^/]+_(?<item>\w+)$' }
    examples:
      - { url: "https://www.xerfi.com/presentationetude/la-tourbe_ABC42", action: landing, item_id: "ABC42" }
