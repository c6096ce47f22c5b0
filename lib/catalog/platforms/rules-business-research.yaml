# Market research, economics and the business press.
databases:
  - name: Economist Intelligence Unit
    aliases: [EIU, EIU Viewpoint]
    domains: [eiu.com]
    uses: [Generic]
    rules:
      - { action: search, path: '^/(default\.aspx)?$', host: '^search\.', query: { sText: "(?<text>.+)" } }
      - { action: view, path: '^/(industry|analysis)/article/(?<item>\d+)' }
      - { action: view, path: '^/article\.aspx$', item: articleid }
      - { action: search, path: "/ArticleList(/|$)" }
    examples:
      - { url: "https://search.eiu.com/default.aspx?sText=peat", action: search, search_text: peat }
      - { url: "https://www.eiu.com/industry/article/4711/peat-prices", action: view, item_id: "4711" }
      - { url: "https://country.eiu.com/article.aspx?articleid=4711", action: view, item_id: "4711" }
      - { url: "https://country.eiu.com/Estonia/ArticleList/Analysis", action: search }
  - name: MarketLine Advantage
    aliases: [MarketLine]
    domains: [marketline.com, marketlineinfo.com]
    uses: [Generic]
    rules:
      - { action: download, path: "^/Analysis/ViewasPDF/(?<item>[^/]+)" }
      - { action: view, path: '^/(News|Deals?|Analysis)/(Details?/)?(?<item>[^/]+-\d+)$' }
      - { action: search, path: "^/search$", text: ["q[]", q] }
    examples:
      - {
          url: "https://advantage.marketline.com/Analysis/ViewasPDF/estonia-peat-4711",
          action: download,
          item_id: estonia-peat-4711,
        }
      - {
          url: "https://advantage.marketline.com/News/peat-prices-rise-4711",
          action: view,
          item_id: peat-prices-rise-4711,
        }
      - { url: "https://advantage.marketline.com/search?q%5B%5D=peat", action: search, search_text: peat }
  - name: BCC Research
    domains: [bccresearch.com]
    uses: [Generic]
    rules:
      - { action: landing, path: '^/(market-research|partners)/[^/]+/(?<item>[^/]+)\.html$' }
      - { action: landing, path: "^/(?<item>[^/-]+(-[^/-]+){3,})$", host: '^blog\.' }
    examples:
      - {
          url: "https://www.bccresearch.com/market-research/energy/peat-market.html",
          action: landing,
          item_id: peat-market,
        }
      - { url: "https://blog.bccresearch.com/five-trends-in-peat", action: landing, item_id: five-trends-in-peat }
  - name: Frost & Sullivan
    domains: [frost.com]
    uses: [Generic]
    rules:
      - { action: landing, path: "^/(frost-perspectives|growth-opportunity-news)/(?<item>[^/]+)/?$" }
      - { action: search, path: "^/$", query: { s: "(?<text>.+)" } }
    examples:
      - { url: "https://www.frost.com/frost-perspectives/peat-outlook/", action: landing, item_id: peat-outlook }
      - { url: "https://www.frost.com/?s=peat", action: search, search_text: peat }
  - name: BizMiner
    domains: [bizminer.com]
    uses: [Generic]
    rules:
      - {
          action: download,
          path: '^/reports/load_report\.php$',
          query: { format: "^(pdf|csv|xlsx?)$" },
          item: profileID,
        }
      - { action: view, path: '^/reports/load_report\.php$', item: profileID }
      - { action: download, path: '^/[a-z]+/report[^/]*/(?<item>\d+)/', query: { format: "^(pdf|csv|xlsx?)$" } }
      - { action: view, path: '^/[a-z]+/report[^/]*/(?<item>\d+)/' }
    examples:
      - {
          url: "https://www.bizminer.com/reports/load_report.php?profileID=4711&format=pdf",
          action: download,
          item_id: "4711",
        }
      - {
          url: "https://www.bizminer.com/reports/load_report.php?profileID=4711&format=html",
          action: view,
          item_id: "4711",
        }
      - { url: "https://report.bizminer.com/ifp/report/4711/ab12?format=pdf", action: download, item_id: "4711" }
      - { url: "https://report.bizminer.com/ifp/report/4711/ab12", action: view, item_id: "4711" }
  - name: WARC
    domains: [warc.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/content/(paywall/)?article/.+/(?<item>\d+)$' }
    examples:
      - { url: "https://www.warc.com/content/article/awards/selling-peat/4711", action: view, item_id: "4711" }
  - name: WGSN
    domains: [wgsn.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/[a-z-]+/article/(?<item>\w+)' }
      # The viewer keeps the report's number after a #, which no log holds.
      - { action: view, path: "^/content/board_viewer/?$" }
      - { action: search, path: "^/(content|library)/", query: { query: "(?<text>.+)" } }
    examples:
      - { url: "https://www.wgsn.com/interiors/article/4711", action: view, item_id: "4711" }
      - { url: "https://www.wgsn.com/content/board_viewer/", action: view }
      - { url: "https://www.wgsn.com/content/reports?query=tweed", action: search, search_text: tweed }
  - name: Sports Business Journal
    domains: [sportsbusinessjournal.com, sportsbusinessdaily.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(Articles|(Daily|Journal|Global)/Issues)/(?<item>\d{4}/\d\d/\d\d/.+?)(\.aspx|/)?$' }
      - { action: search, path: '^/Search/Site\.aspx$', text: searchPhrase }
    examples:
      - {
          url: "https://www.sportsbusinessjournal.com/Articles/2031/04/02/bog-snorkelling",
          action: view,
          item_id: 2031/04/02/bog-snorkelling,
        }
      - {
          url: "https://www.sportsbusinessjournal.com/Search/Site.aspx?searchPhrase=curling",
          action: search,
          search_text: curling,
        }
  - name: Harvard Business Review
    domains: [hbr.org]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(?<item>\d{4}/\d\d/[^/.]+)$' }
    examples:
      - { url: "https://hbr.org/2031/04/leading-in-a-swamp", action: view, item_id: 2031/04/leading-in-a-swamp }
  - name: MIT Sloan Management Review
    hosts: [sloanreview.mit.edu]
    uses: [Generic]
    rules:
      - { action: view, path: "^/(article|projects|audio|video|case-study)/(?<item>[^/]+)/?$" }
    examples:
      - { url: "https://sloanreview.mit.edu/article/leading-in-a-swamp/", action: view, item_id: leading-in-a-swamp }
  - name: NBER Working Papers
    aliases: [NBER, National Bureau of Economic Research]
    domains: [nber.org]
    uses: [Generic]
    rules:
      - {
          action: download,
          path: '^/(papers|chapters|system/files/(working_papers|chapters)/[^/]+)/(?<item>[a-z]\d+)\.pdf$',
        }
      - { action: landing, path: '^/(papers|chapters)/(?<item>[a-z]\d+)/?$' }
    examples:
      - { url: "https://www.nber.org/system/files/working_papers/w4711/w4711.pdf", action: download, item_id: w4711 }
      - { url: "https://www.nber.org/papers/w4711", action: landing, item_id: w4711 }
  - name: World Bank eLibrary
    hosts: [elibrary.worldbank.org]
    uses: [Atypon, Generic]
    rules:
      - { action: download, path: "^/action/showDataView$", query: { download: "." }, item: indicator }
      - { action: view, path: "^/action/showDataView$", item: indicator }
    examples:
      - {
          url: "https://elibrary.worldbank.org/action/showDataView?indicator=ag.peat.zs&download=xls",
          action: download,
          item_id: ag.peat.zs,
        }
      - {
          url: "https://elibrary.worldbank.org/action/showDataView?indicator=ag.peat.zs",
          action: view,
          item_id: ag.peat.zs,
        }
