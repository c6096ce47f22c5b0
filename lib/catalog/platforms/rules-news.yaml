# Newspapers, magazines and their archives.
databases:
  - name: The New York Times
    aliases: [NYT, NYTimes, NYTimes.com]
    domains: [nytimes.com, nyt.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(?<item>(interactive/|live/)?\d{4}/\d\d/\d\d/.+)\.html$' }
    examples:
      - {
          url: "https://www.nytimes.com/2031/04/02/climate/peat-fires.html",
          action: view,
          item_id: 2031/04/02/climate/peat-fires,
        }
  - name: The Wall Street Journal
    aliases: [WSJ, WSJ.com]
    vendors: [Dow Jones]
    domains: [wsj.com, wsj.net]
    uses: [Generic]
    rules:
      - { action: view, path: "^/articles/(?<item>[^/]+)$" }
      - { action: view, path: '^/([a-z-]+/){1,3}(?<item>[^/]+-[\da-f]{8})$' }
    examples:
      - { url: "https://www.wsj.com/articles/peat-prices-rise-4711", action: view, item_id: peat-prices-rise-4711 }
      - {
          url: "https://www.wsj.com/finance/commodities/peat-prices-rise-0000ab12",
          action: view,
          item_id: peat-prices-rise-0000ab12,
        }
  - name: The Washington Post
    domains: [washingtonpost.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/([a-z-]+/){1,3}(?<item>\d{4}/\d\d/\d\d/[^/.]+)/?$' }
    examples:
      - {
          url: "https://www.washingtonpost.com/climate/2031/04/02/peat-fires/",
          action: view,
          item_id: 2031/04/02/peat-fires,
        }
  - name: The Economist
    aliases: [Economist.com]
    domains: [economist.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/[a-z\d-]+/(?<item>\d{4}/\d\d/\d\d/[^/.]+)$' }
    examples:
      - { url: "https://www.economist.com/europe/2031/04/02/peat-fires", action: view, item_id: 2031/04/02/peat-fires }
  - name: Foreign Policy
    domains: [foreignpolicy.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(?<item>\d{4}/\d\d/\d\d/[^/.]+)/?$' }
      - { action: search, path: "^/$", query: { s: "(?<text>.+)" } }
    examples:
      - { url: "https://foreignpolicy.com/2031/04/02/peat-fires/", action: view, item_id: 2031/04/02/peat-fires }
      - { url: "https://foreignpolicy.com/?s=peat", action: search, search_text: peat }
  - name: The Chronicle of Higher Education
    aliases: [Chronicle.com]
    domains: [chronicle.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(article|newsletter/[^/]+|blogs/[^/]+)/(?<item>[^/]+(/\d+)?)/?$' }
    examples:
      - { url: "https://www.chronicle.com/article/campus-in-a-marsh", action: view, item_id: campus-in-a-marsh }
  - name: American City Business Journals
    domains: [bizjournals.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(?<item>[a-z]+/(news|stories|blog(/[^/]+)?)/\d{4}/\d\d/.+)\.html$' }
    examples:
      - {
          url: "https://www.bizjournals.com/boston/news/2031/04/02/peat-prices.html",
          action: view,
          item_id: boston/news/2031/04/02/peat-prices,
        }
  - name: allAfrica
    domains: [allafrica.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/stories/(?<item>\d+)\.html$' }
      - { action: none, path: "^/(view/group|list)/" }
    examples:
      - { url: "https://allafrica.com/stories/203104020042.html", action: view, item_id: "203104020042" }
      - { url: "https://allafrica.com/view/group/main/main/id/00004711.html" }
  - name: PressReader
    aliases: [PressDisplay, Library PressDisplay]
    domains: [pressreader.com, pressdisplay.com, prcdn.co]
    uses: [Generic]
    rules:
      - { action: view, path: '^/[^/]+/[^/]+/\d{8}/(?<item>\d{12,})(/textview)?$' }
    examples:
      - {
          url: "https://www.pressreader.com/estonia/marsh-times/20310402/280000000004711",
          action: view,
          item_id: "280000000004711",
        }
  - name: Exact Editions
    domains: [exacteditions.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/issues/(?<item>\d+)/(page|spread)/\d+$' }
    examples:
      - { url: "https://reader.exacteditions.com/issues/4711/spread/4", action: view, item_id: "4711" }
  - name: Newspapers.com
    domains: [newspapers.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(image|newspage)/(?<item>\d+)/?$' }
    examples:
      - { url: "https://www.newspapers.com/image/4711/", action: view, item_id: "4711" }
  - name: NewspaperARCHIVE
    domains: [newspaperarchive.com]
    uses: [Generic]
    rules:
      - { action: search, path: "^/tags(/[^/]*)?/?$", text: [plo, pep, pl] }
      - { action: view, path: '^/[a-z]{2}/[^/]+/[^/]+/(?<item>[^/]+/\d{4}/\d\d-\d\d(/page-\d+)?)/?$' }
    examples:
      - { url: "https://access.newspaperarchive.com/tags/?pep=peat", action: search, search_text: peat }
      - {
          url: "https://access.newspaperarchive.com/us/maine/bangor/marsh-times/1931/04-02/page-4",
          action: view,
          item_id: marsh-times/1931/04-02/page-4,
        }
  - { name: Europresse, domains: [europresse.com], uses: [Europresse platform, Generic] }
  - { name: Eureka.cc, domains: [eureka.cc], uses: [Europresse platform, Generic] }
  - name: Le Monde
    domains: [lemonde.fr]
    uses: [Generic]
    rules:
      - { action: view, path: '/(article|video|live|visuel)/\d{4}/\d\d/\d\d/[^/]*_(?<item>\d+)_\d+\.html$' }
      - { action: search, path: "^/recherche/?$", text: [search_keywords, keywords] }
    examples:
      - { url: "https://www.lemonde.fr/planete/article/2031/04/02/tourbe_4711_42.html", action: view, item_id: "4711" }
      - { url: "https://www.lemonde.fr/recherche/?search_keywords=tourbe", action: search, search_text: tourbe }
  - name: Les Échos
    domains: [lesechos.fr]
    uses: [Generic]
    rules:
      - { action: view, path: '^/([a-z\d-]+/){1,3}[^/]+-[^/]+-(?<item>\d{5,})(\.php)?$' }
    examples:
      - { url: "https://www.lesechos.fr/industrie/energie/la-tourbe-470011", action: view, item_id: "470011" }
  - name: Mediapart
    domains: [mediapart.fr]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(journal|studio)/[^/]+/(?<item>\d{6}/[^/]+)' }
    examples:
      - { url: "https://www.mediapart.fr/journal/ecologie/020431/la-tourbe", action: view, item_id: 020431/la-tourbe }
  - name: Arrêt sur images
    domains: [arretsurimages.net]
    uses: [Generic]
    rules:
      - { action: view, path: "^/(articles|(chroniques|emissions)/[^/]+)/(?<item>[^/]+)$" }
    examples:
      - { url: "https://www.arretsurimages.net/chroniques/le-marais/la-tourbe", action: view, item_id: la-tourbe }
  - name: People's Daily Database
    hosts: [data.people.com.cn]
    uses: [Generic]
    rules:
      - { action: view, path: '^/[a-z]+/\d{8}/\d+/(?<item>[\da-f]{32})$' }
      - { action: search, path: "^/[a-z]+/s$" }
    examples:
      - {
          url: "https://data.people.com.cn/rmrb/20310402/4/0000000000000000000000000000ab12",
          action: view,
          item_id: 0000000000000000000000000000ab12,
        }
      - { url: "https://data.people.com.cn/rmrb/s?type=1", action: search }
  - name: Asahi Shimbun Cross-Search
    hosts: [xsearch.asahi.com, database.asahi.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(library\w*/.*detail[a-z]*\.php|[a-z]+/detail/?)$' }
      - { action: download, path: "^/[a-z]+/(pdf|image)/$" }
      - { action: search, path: '^/(library\w*/.*list\.php|[a-z]+/(list|date)/?)$' }
    examples:
      - { url: "https://xsearch.asahi.com/kiji/detail/?4711", action: view }
      - { url: "https://xsearch.asahi.com/kiji/image/?4711", action: download }
      - { url: "https://xsearch.asahi.com/kiji/list/?4711", action: search }
