# Companies, markets, industries and statistics.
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
