# Language, literature, history and area studies.
databases:
  - name: Academic Writer
    aliases: [APA Style CENTRAL]
    vendors: [APA]
    hosts: [academicwriter.apa.org, apastylecentral.apa.org]
    uses: Generic
    rules:
      - { action: view, path: '^/(\d/)?learn/browse/(?<item>[a-z]+-\d+)/?$' }
      - { action: search, path: '^/(\d/)?learn/browse/?$', query: { term: "." }, text: term }
    examples:
      - { url: "https://academicwriter.apa.org/learn/browse/QG-42", action: view, item_id: QG-42 }
      - { url: "https://academicwriter.apa.org/learn/browse?term=commas", action: search, search_text: commas }
  - name: Africa Knowledge Project
    domains: [africaknowledgeproject.org]
    uses: [OJS, Generic]
    rules:
      - { action: none, path: "/issue/view/" }
    examples:
      - { url: "https://www.africaknowledgeproject.org/index.php/moss/issue/view/42/showToc" }
  - name: Ancient Books
    vendors: [Zhonghua Book Company]
    domains: [ancientbooks.cn]
    uses: Generic
    rules:
      - { action: search, path: '/\w*Search(Result)?\.jspx$', text: [value, searchValue] }
      - { action: view, path: '/\w*Read\.jspx$', item: id }
    examples:
      - url: "https://www.ancientbooks.cn/docMoss/mossSearchResult.jspx?value=peat"
        action: search
        search_text: peat
      - { url: "https://www.ancientbooks.cn/docMoss/mossRead.jspx?id=42", action: view, item_id: "42" }
  - name: John Benjamins Online Resources
    domains: [benjamins.com]
    uses: Generic
    rules:
      - { action: view, path: '^/online/(?<item>\w+/(articles|publications)/[^/]+)/?$' }
    examples:
      - { url: "https://www.benjamins.com/online/hop/articles/pea1", action: view, item_id: hop/articles/pea1 }
  - name: Bibliographie der deutschen Sprach- und Literaturwissenschaft
    aliases: [BDSL]
    domains: [bdsl-online.de]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: '/Titelaufnahme\.xml$', item: Publikation_ID }
    examples:
      - url: "https://www.bdsl-online.de/BDSL-DB/suche/Titelaufnahme.xml?Publikation_ID=42"
        action: landing
        item_id: "42"
  - name: Bibliography of Linguistic Literature
    aliases: [BLLDB]
    domains: [blldb-online.de]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: '/Titelaufnahme\.xml$', item: Publikation_ID }
    examples:
      - url: "https://www.blldb-online.de/blldb/suche/Titelaufnahme.xml?Publikation_ID=42"
        action: landing
        item_id: "42"
  - name: Le Bon Usage
    aliases: [Grevisse]
    domains: [lebonusage.com]
    uses: Generic
    rules:
      - { action: view, path: "^/document/(?<item>[^/]+)/?$" }
    examples:
      - { url: "https://www.lebonusage.com/document/p4ch2-42", action: view, item_id: p4ch2-42 }
  - name: Diaolong
    domains: [diaolong.jp]
    uses: Generic
    rules:
      - { action: view, path: '/home/readPage/(?<item>\w+)/' }
      - { action: search, path: '/home/(doc|search\w*)/index\.do$' }
    examples:
      - { url: "https://www.diaolong.jp/moss/home/readPage/AB42/3/index.do", action: view, item_id: AB42 }
      - { url: "https://www.diaolong.jp/moss/home/doc/index.do", action: search }
  - name: Hoosier State Chronicles
    hosts: [newspapers.library.in.gov]
    uses: Generic
    rules:
      - { action: download, path: '^/(cgi-bin/\w+)?$', query: { a: "^is$", type: pdf }, item: oid }
      - { action: view, path: '^/(cgi-bin/\w+)?$', query: { a: "^d$", d: "." }, item: d }
      - { action: search, path: '^/(cgi-bin/\w+)?$', query: { a: "^q$" }, text: txq }
    examples:
      - url: "https://newspapers.library.in.gov/?a=is&oid=AB18420101-01&type=staticpdf"
        action: download
        item_id: AB18420101-01
      - { url: "https://newspapers.library.in.gov/?a=d&d=AB18420101-01.1.2", action: view, item_id: AB18420101-01.1.2 }
      - { url: "https://newspapers.library.in.gov/?a=q&txq=peat", action: search, search_text: peat }
  - { name: Indiana Memory, hosts: [digital.library.in.gov] }
  - name: Irish Newspaper Archives
    domains: [irishnewsarchive.com]
    uses: Generic
    rules:
      - action: view
        path: '/SharedView\.(Article|Page)\.aspx$'
        query: { href: "(?<issue>.+)", id: "(?<part>.+)" }
        item: "{issue}/{part}"
    examples:
      - url: "https://archive.irishnewsarchive.com/olive/APA/INA/SharedView.Article.aspx?href=AB%2F1842&id=Ar42"
        action: view
        item_id: AB/1842/Ar42
  - name: Journal of Jewish Studies
    domains: [jjs-online.net]
    uses: Generic
    rules:
      - { action: search, path: "^/contents/search(/searchme:(?<text>[^/]*))?(/|$)" }
      - { action: download, path: '^/archives/fulltext/(?<item>\d+)$' }
      - { action: landing, path: '^/archives/article/(?<item>\d+)$' }
    examples:
      - url: "https://www.jjs-online.net/contents/search/searchme:reeds/type:all"
        action: search
        search_text: reeds
      - { url: "https://www.jjs-online.net/archives/fulltext/42", action: download, item_id: "42" }
      - { url: "https://www.jjs-online.net/archives/article/42", action: landing, item_id: "42" }
  - name: Aluka
    aliases: [World Heritage Sites Africa, Struggles for Freedom Southern Africa]
    vendors: [JSTOR]
    domains: [aluka.org]
    uses: Generic
    rules:
      - { action: view, path: '^/stable/(?<doi>10\.\d+/[^/]+)$' }
    examples:
      - url: "https://www.aluka.org/stable/10.5555/al.moss.42"
        action: view
        item_id: "10.5555/al.moss.42"
        doi: 10.5555/al.moss.42
