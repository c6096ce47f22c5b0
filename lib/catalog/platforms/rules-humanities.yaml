# Journals, books and indexes in the humanities and social sciences.
databases:
  - { name: Berghahn Journals, domains: [berghahnjournals.com], uses: [PubFactory, Generic] }
  - { name: Intellect Discover, domains: [intellectdiscover.com], uses: [Ingenta Edify, Generic] }
  - { name: John Benjamins e-Platform, domains: [jbe-platform.com], uses: [Ingenta Edify, Generic] }
  - name: Bloomsbury Fashion Central
    aliases: [Berg Fashion Library]
    domains: [bloomsburyfashioncentral.com, bergfashionlibrary.com]
    uses: [Bloomsbury Digital Resources, Generic]
  - name: Bloomsbury Design Library
    domains: [bloomsburydesignlibrary.com]
    uses: [Bloomsbury Digital Resources, Generic]
  - name: Bloomsbury Architecture Library
    domains: [bloomsburyarchitecturelibrary.com]
    uses: [Bloomsbury Digital Resources, Generic]
  - name: Bloomsbury Cultural History
    domains: [bloomsburyculturalhistory.com]
    uses: [Bloomsbury Digital Resources, Generic]
  - name: Bloomsbury Theology and Religion Online
    domains: [theologyandreligiononline.com]
    uses: [Bloomsbury Digital Resources, Generic]
  - name: Drama Online
    vendors: [Bloomsbury]
    domains: [dramaonlinelibrary.com]
    uses: [Bloomsbury Digital Resources, Generic]
  - { name: Screen Studies, domains: [screenstudies.com], uses: [Bloomsbury Digital Resources, Generic] }
  - name: Al Manhal
    domains: [almanhal.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/Reader/\w+/(?<item>\d+)$' }
      - { action: landing, path: '^/Details/\w+/(?<item>\d+)$' }
      - { action: download, path: "^/Tools/Prep[ae]ringPDF$", item: Org }
    examples:
      - { url: "https://platform.almanhal.com/Reader/Book/4200", action: view, item_id: "4200" }
      - { url: "https://platform.almanhal.com/Details/Book/4200", action: landing, item_id: "4200" }
      - { url: "https://platform.almanhal.com/Tools/PreperingPDF?Org=4200", action: download, item_id: "4200" }
  - name: Dar Almandumah
    domains: [mandumah.com]
    uses: [Generic]
    rules:
      - { action: download, path: "^/Download$", item: id }
      - { action: landing, path: '^/Record/(?<item>\d+)(/(Details|Description))?$' }
    examples:
      - { url: "https://search.mandumah.com/Download?id=4200", action: download, item_id: "4200" }
      - { url: "https://search.mandumah.com/Record/4200", action: landing, item_id: "4200" }
  - name: Artnet News
    hosts: [news.artnet.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/[a-z-]+/[^/]+-(?<item>\d{4,8})/?$' }
      - { action: view, path: "^/(partner-content|art-world|market|opinion|exhibitions)/(?<item>[^/]+-[^/]+-[^/]+)/?$" }
    examples:
      - { url: "https://news.artnet.com/market/bog-oak-sale-420042", action: view, item_id: "420042" }
      - { url: "https://news.artnet.com/partner-content/bog-oak-sale", action: view, item_id: bog-oak-sale }
  - name: CQ Press Library
    aliases: [CQ Researcher, CQ Press]
    vendors: [Sage]
    domains: [cqpress.com]
    uses: [Generic]
    rules:
      - action: download
        path: '^/[a-z]+/(document|getpdf|file)\.php$'
        query: '(^|&)(id|path|file)=(?<item>[^&]+)\.pdf'
      - { action: download, path: '^/[a-z]+/getpdf\.php$', item: id }
      - { action: view, path: '^/[a-z]+/document\.php$', item: id }
      - { action: none, path: '^/[a-z]+/toc\.php$' }
    examples:
      - url: "https://library.cqpress.com/cqalmanac/document.php?id=cqal31-42.pdf"
        action: download
        item_id: cqal31-42
      - url: "https://library.cqpress.com/cqresearcher/getpdf.php?id=cqresrre2031020300"
        action: download
        item_id: cqresrre2031020300
      - url: "https://library.cqpress.com/cqresearcher/document.php?id=cqresrre2031020300"
        action: view
        item_id: cqresrre2031020300
      - { url: "https://library.cqpress.com/cqresearcher/toc.php?doc_id=42" }
  - name: Dialnet
    hosts: [dialnet.unirioja.es]
    uses: [Generic]
    rules:
      - { action: download, path: '^/descarga/[a-z]+/(?<item>\d+)\.pdf$' }
      - { action: landing, path: "^/servlet/(articulo|tesis|libro)$", item: codigo }
      - { action: search, path: "^/buscar/[a-z]+$", text: querysDismax.DOCUMENTAL_TODO }
    examples:
      - { url: "https://dialnet.unirioja.es/descarga/articulo/4200.pdf", action: download, item_id: "4200" }
      - { url: "https://dialnet.unirioja.es/servlet/libro?codigo=4200", action: landing, item_id: "4200" }
      - url: "https://dialnet.unirioja.es/buscar/documentos?querysDismax.DOCUMENTAL_TODO=turba"
        action: search
        search_text: turba
  - name: DigiZeitschriften
    domains: [digizeitschriften.de]
    uses: [Generic]
    rules:
      - { action: download, path: '^/download/.+/(?<item>[^/]+)\.pdf$' }
      - { action: view, path: "^/(dms/img/?|id/(?<item>[^/]+))$", item: ["{item}", PID, PPN] }
    examples:
      - url: "https://www.digizeitschriften.de/download/PPN42/PPN42___log4.pdf"
        action: download
        item_id: PPN42___log4
      - { url: "https://www.digizeitschriften.de/dms/img/?PID=GDZPPN42", action: view, item_id: GDZPPN42 }
  - name: "Érudit"
    domains: [erudit.org]
    uses: [Generic]
    rules:
      - { action: download, path: '/(?<item>\d+a[a-z]{1,2})\.pdf$' }
      - { action: landing, path: '/(?<item>\d+a[a-z]{1,2})/(resume|abstract|biblio|references|plan)/?$' }
      - { action: view, path: '^/((fr|en)/)?(revues?|journals|culture)/.+/(?<item>\d+a[a-z]{1,2})(/|\.html?)?$' }
      - { action: none, path: '^/((fr|en)/)?(revues?|journals|livres?|books)(/[^/.]+){0,4}(/|/index\.html?)?$' }
      - { action: search, path: "^/(fr/recherche|en/search)/?$", text: basic_search_term }
    titles:
      from:
        - { path: "^/([a-z]{2}/)?(revues?|journals)/(?<title_key>[a-z0-9]+)(/|$)" }
    examples:
      - url: "https://www.erudit.org/fr/revues/fen/2031-v9-n2-fen042/1000042ar.pdf"
        action: download
        item_id: "1000042ar"
      - url: "https://www.erudit.org/fr/revues/fen/2031-v9-n2-fen042/1000042ar/resume/"
        action: landing
        item_id: "1000042ar"
      - { url: "https://www.erudit.org/fr/revues/fen/2031-v9-n2-fen042/1000042ar/", action: view, item_id: "1000042ar" }
      - { url: "https://www.erudit.org/fr/revues/fen/2031-v9-n2-fen042/" }
      - { url: "https://www.erudit.org/fr/recherche/?basic_search_term=tourbe", action: search, search_text: tourbe }
      - { url: "https://www.erudit.org/fr/revues/marees/", title_key: "marees" }
  - name: Classiques Garnier
    domains: [classiques-garnier.com]
    uses: [Generic]
    rules:
      - { action: download, path: '^/export/pdf/(?<item>[^/]+)\.html$' }
      - { action: download, path: "^/doi/[a-z]+-pdf$", item: article }
      - { action: view, path: '^/(?<item>[^/]+)\.html$', query: { displaymode: "^full$" } }
    examples:
      - url: "https://classiques-garnier.com/export/pdf/les-marais-introduction.html"
        action: download
        item_id: les-marais-introduction
      - url: "https://classiques-garnier.com/doi/article-pdf?article=AbcMS01_4"
        action: download
        item_id: AbcMS01_4
      - url: "https://classiques-garnier.com/les-marais-introduction.html?displaymode=full"
        action: view
        item_id: les-marais-introduction
  - name: Hispanic American Periodicals Index
    hosts: [hapi.ucla.edu]
    index: true
    uses: [Generic]
    rules:
      - { action: landing, path: '^/article/(citation|detail)/(?<item>\d+)$' }
      - { action: none, path: "^/article/frame/" }
    examples:
      - { url: "https://hapi.ucla.edu/article/citation/4200", action: landing, item_id: "4200" }
      - { url: "https://hapi.ucla.edu/article/frame/4200/42" }
  - name: Peeters Online Journals
    hosts: [poj.peeters-leuven.be]
    uses: [Generic]
    rules:
      - { action: landing, path: '^/content\.php$', query: { url: '^article(\.php)?$' }, item: id }
      - { action: download, path: '^/secure/POJ/download\w*\.php$' }
    examples:
      - { url: "https://poj.peeters-leuven.be/content.php?url=article&id=4200", action: landing, item_id: "4200" }
      - { url: "https://poj.peeters-leuven.be/secure/POJ/downloadpdf.php?ticket_id=ab", action: download }
  - name: Peeters Publishers
    domains: [peeters-leuven.be]
    uses: [Generic]
    rules:
      - { action: landing, path: '^/detail\.php$', item: search_key }
      - { action: search, path: '^/search_results\.php$', text: any }
    examples:
      - url: "https://www.peeters-leuven.be/detail.php?search_key=9780000000422"
        action: landing
        item_id: "9780000000422"
      - { url: "https://www.peeters-leuven.be/search_results.php?any=stoa", action: search, search_text: stoa }
  - name: PhilPapers
    domains: [philpapers.org, philarchive.org]
    uses: [Generic]
    rules:
      - { action: landing, path: "^/rec/(?<item>[^/]+)$" }
      - { action: download, path: '^/archive/(?<item>[^/]+?)(v\d+)?(\.pdf|\.docx?)?$' }
      - { action: search, path: "^/s/(?<text>[^/]+)$" }
    examples:
      - { url: "https://philpapers.org/rec/MOOTPO-4", action: landing, item_id: MOOTPO-4 }
      - { url: "https://philpapers.org/archive/MOOTPO-4.pdf", action: download, item_id: MOOTPO-4 }
      - { url: "https://philpapers.org/s/qualia", action: search, search_text: qualia }
  - name: Rivisteweb
    domains: [rivisteweb.it]
    uses: [Generic]
    rules:
      - { action: download, path: '^/download/article/(?<doi>10\.\d+/.+)$' }
      - { action: landing, path: '^/doi/(?<doi>10\.\d+/.+)$' }
    examples:
      - url: "https://www.rivisteweb.it/download/article/10.1421/4200"
        action: download
        item_id: "10.1421/4200"
        doi: "10.1421/4200"
      - url: "https://www.rivisteweb.it/doi/10.1421/4200"
        action: landing
        item_id: "10.1421/4200"
        doi: "10.1421/4200"
  - name: Torrossa
    domains: [torrossa.com, torrossa.it]
    hosts: [digital.casalini.it]
    uses: [Generic]
    rules:
      - { action: download, path: '^/([a-z]{2}/catalog/download/|digital/[a-z]+/)(?<item>\d+)(_\w+\.pdf)?$' }
      - { action: view, path: '^/[a-z]{2}/catalog/readonline/(?<item>\d+)$' }
      - { action: landing, path: '^/([a-z]{2}/)?(catalog/preview|resources/an)/(?<item>\d+)$' }
      - { action: search, path: "^/[a-z]{2}/search/(?<text>[^/]+)$" }
    titles:
      from:
        - { path: '^/(?<issn>\d{7}[\dx])$' }
    examples:
      - { url: "https://www.torrossa.com/it/catalog/download/4200042", action: download, item_id: "4200042" }
      - { url: "https://www.torrossa.com/it/catalog/readonline/4200042", action: view, item_id: "4200042" }
      - { url: "https://www.torrossa.com/en/resources/an/4200042", action: landing, item_id: "4200042" }
      - { url: "https://www.torrossa.com/it/search/torba", action: search, search_text: torba }
      - { url: "http://digital.casalini.it/12345679", issn: 1234-5679 }
