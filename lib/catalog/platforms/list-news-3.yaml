# Newspapers and magazines that have a site of their own.
databases:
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
  - { name: Moazine, domains: [moazine.com] }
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
  - { name: Vocable, domains: [vocable.fr] }
  - name: Nichigai Web Service
    hosts: [web.nichigai.jp]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: "^/nos/nweb/[a-z]+/detail/?$", item: id }
      - { action: search, path: "^/nos/nweb/[a-z]+/(list|search|result)/?$" }
    examples:
      - { url: "https://web.nichigai.jp/nos/nweb/magazine/detail/?id=Z42", action: landing, item_id: "Z42" }
      - { url: "https://web.nichigai.jp/nos/nweb/magazine/list/", action: search }
