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
  - name: Brief.me
    domains: [brief.me]
    uses: Generic
    rules:
      - { action: search, path: "^/recherche/?$", text: ["briefme_search_prod[query]", q] }
      - { action: view, path: '^/(article|panorama|dossier)/(?<item>\d[^/]+)/?$' }
    examples:
      - { url: "https://app.brief.me/recherche/?q=tourbe", action: search, search_text: tourbe }
      - url: "https://app.brief.me/article/2031-01-02-42-la-tourbe/"
        action: view
        item_id: "2031-01-02-42-la-tourbe"
  - name: Corriere della Sera
    domains: [corriere.it]
    uses: Generic
    rules:
      - { action: view, path: '/\d\d_[a-z]+_\d\d/(?<item>[^/]+)\.shtml$' }
    examples:
      - url: "https://www.corriere.it/cronache/31_maggio_02/la-torba-ab42.shtml"
        action: view
        item_id: la-torba-ab42
  - name: Il Sole 24 Ore
    domains: [ilsole24ore.com]
    uses: Generic
    rules:
      - { action: view, path: '^/art/([^/]+/){0,3}[^/]+-(?<item>\w{6,9})(\.shtml)?$' }
      - { action: search, path: "^/$", host: '^(www\.)?ricerca24\.', query: "=", text: [keyWords, q] }
    examples:
      - { url: "https://www.ilsole24ore.com/art/il-prezzo-della-torba-AB00042", action: view, item_id: AB00042 }
      - { url: "https://www.ricerca24.ilsole24ore.com/?keyWords=torba", action: search, search_text: torba }
  - name: Le Figaro
    domains: [lefigaro.fr]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z0-9-]+/){1,4}(?<item>[^/]+-20\d{6})/?$' }
      - { action: view, path: '/\d{4}/\d\d/\d\d/(?<item>\d+-\d{8}[a-z]+\d+)-[^/]+\.php$' }
      - { action: search, path: "^/recherche/(?<text>[^/]+)/?$" }
    examples:
      - {
          url: "https://www.lefigaro.fr/sciences/la-tourbe-brule-20310402",
          action: view,
          item_id: "la-tourbe-brule-20310402",
        }
      - {
          url: "https://www.lefigaro.fr/sciences/2031/04/02/01008-20310402ARTFIG00042-tourbe.php",
          action: view,
          item_id: "01008-20310402ARTFIG00042",
        }
      - { url: "https://recherche.lefigaro.fr/recherche/tourbe/", action: search, search_text: "tourbe" }
  - name: Le Progrès
    domains: [leprogres.fr]
    uses: Generic
    rules:
      - { action: view, path: '^/[a-z0-9-]+/\d{4}/\d\d/\d\d/(?<item>[^/.]+)/?$' }
    examples:
      - {
          url: "https://www.leprogres.fr/environnement/2031/04/02/la-tourbe-brule",
          action: view,
          item_id: "la-tourbe-brule",
        }
  - name: Les Jours
    domains: [lesjours.fr]
    uses: Generic
    rules:
      - { action: view, path: "^/obsessions/(?<item>[^/]+/[^/]+)/?$" }
    examples:
      - { url: "https://www.lesjours.fr/obsessions/tourbe/ep4-le-feu/", action: view, item_id: "tourbe/ep4-le-feu" }
  - name: Mediacités
    domains: [mediacites.fr]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z-]+/){1,2}\d{4}/\d\d/\d\d/(?<item>[^/]+)/?$' }
      - { action: search, path: '^/(page/\d+/)?$', query: { s: "." }, text: s }
    examples:
      - {
          url: "https://www.mediacites.fr/enquete/nantes/2031/04/02/la-tourbe-brule/",
          action: view,
          item_id: "la-tourbe-brule",
        }
      - { url: "https://www.mediacites.fr/?s=tourbe", action: search, search_text: "tourbe" }
  - name: Politico
    aliases: Politico Pro
    domains: [politico.com, politico.eu, politicopro.com]
    uses: Generic
    rules:
      - {
          action: view,
          path: '^/(article|news|story|newsletters?)/([a-z-]+/){0,2}(\d{2,4}/){0,3}(?<item>[^/]+-[^/]+-[^/]+)/?$',
        }
    examples:
      - {
          url: "https://www.politico.com/news/2031/04/02/peat-bill-passes-00042",
          action: view,
          item_id: "peat-bill-passes-00042",
        }
  - name: Pamplin Media
    domains: [pamplinmedia.com]
    uses: Generic
    rules:
      - { action: view, path: '^/([\w-]+/){1,2}(?<item>\d{4,}-\d{4,})-[^/]+$' }
    examples:
      - { url: "https://www.pamplinmedia.com/pt/9-news/90042-80042-peat-fire", action: view, item_id: "90042-80042" }
  - name: Sankei Shimbun Database
    hosts: ["*.denshi.sankei.co.jp"]
    uses: Generic
    rules:
      - { action: search, path: '^/kijisearch/main\.html$' }
      - { action: view, path: '^/hv/index_viewer\.html$' }
    examples:
      - { url: "https://shimbun-data.denshi.sankei.co.jp/kijisearch/main.html", action: search }
      - { url: "https://shimbun-data.denshi.sankei.co.jp/hv/index_viewer.html?mcd=ABC&npd=20310402", action: view }
  - name: KMW (China Times)
    hosts: [kmw.chinatimes.com]
    uses: Generic
    rules:
      - { action: view, path: '^/(News|Chinatimes)/\w+Content\.aspx$', item: [aid, BanImg] }
      - { action: view, path: '^/DigtalBP/\w*Preview\.aspx$' }
      - { action: view, path: '^/EpubContent/(?<item>\d+/\d+/\d+)/OEBPS/[^/]+\.x?html$' }
      - { action: search, path: '^/[a-z]+/\w*Search(Result|List)?\.aspx$', text: [sKeyword, Keyword] }
    examples:
      - { url: "https://kmw.chinatimes.com/News/ArticleContent.aspx?aid=9042", action: view, item_id: "9042" }
      - { url: "https://kmw.chinatimes.com/DigtalBP/FVImgPreview.aspx?src=42", action: view }
      - {
          url: "https://kmw.chinatimes.com/EpubContent/42/2031/20310402/OEBPS/P-0004-00.html",
          action: view,
          item_id: "42/2031/20310402",
        }
      - { url: "https://kmw.chinatimes.com/News/NewsSearch.aspx?sKeyword=peat", action: search, search_text: "peat" }
  - name: udndata
    aliases: United Daily News Database
    domains: [udndata.com]
    uses: Generic
    rules:
      - { action: view, path: '^/ndapp/(\w+/){0,3}(searchDoc|\w*Story\w*)$', item: [news_id, origid] }
      - {
          action: search,
          path: '^/ndapp/(\w+/){0,3}\w*Search(dec|Result|List)?\d*$',
          text: [searchWords, SearchString, keyword],
        }
    examples:
      - { url: "https://www.udndata.com/ndapp/Story?news_id=9042", action: view, item_id: "9042" }
      - { url: "https://www.udndata.com/ndapp/Searchdec?SearchString=peat", action: search, search_text: "peat" }
  - name: Keiyou Digital Library
    hosts: [lib.keiyou.jp]
    uses: Generic
    rules:
      - { action: search, path: "^/Search$", text: [title, wd, author] }
      - { action: view, path: "^/TViewer$", item: doi }
    examples:
      - { url: "https://lib.keiyou.jp/Search?title=peat", action: search, search_text: "peat" }
      - { url: "https://lib.keiyou.jp/TViewer?doi=A42&p=4", action: view, item_id: "A42" }
  - name: U.S. Naval Institute
    domains: [usni.org]
    uses: Generic
    rules:
      - { action: view, path: '^/magazines/(?<item>[^/]+/\d{4}(/[a-z-]+|-\d\d)/[^/]+)/?$' }
      - { action: landing, path: "^/press/books/(?<item>[^/]+)/?$" }
    examples:
      - {
          url: "https://www.usni.org/magazines/proceedings/2031/april/marsh-landings",
          action: view,
          item_id: "proceedings/2031/april/marsh-landings",
        }
      - { url: "https://www.usni.org/press/books/marsh-landings", action: landing, item_id: "marsh-landings" }
  - name: MagazinePlus
    hosts: [web.nichigai.co.jp, web.nichigai.jp]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: "^/nos/nweb/[a-z]+/detail/?$", item: id }
      - { action: search, path: "^/nos/nweb/[a-z]+/(list|search|result)/?$" }
    examples:
      - { url: "https://web.nichigai.jp/nos/nweb/magazine/detail/?id=Z42", action: landing, item_id: "Z42" }
      - { url: "https://web.nichigai.jp/nos/nweb/magazine/list/", action: search }
