# Science and engineering.
databases:
  - name: American Concrete Institute
    domains: [concrete.org]
    uses: Generic
    rules:
      - { action: download, path: '^/publications/getarticle\.aspx$', item: pubid }
      - action: landing
        path: '^/publications/internationalconcreteabstractsportal(\.aspx)?/?$'
        query: '(^|&)(id|i)=(?<item>\d+)'
      - { action: landing, path: '^/publications/internationalconcreteabstractsportal/m/details/id/(?<item>\d+)/?$' }
      - action: search
        path: '^/publications/internationalconcreteabstractsportal(\.aspx)?/?$'
        query: { m: "^results$" }
        text: [keywords, searchterm]
    examples:
      - url: "https://www.concrete.org/publications/getarticle.aspx?m=icap&pubid=42"
        action: download
        item_id: "42"
      - url: "https://www.concrete.org/publications/internationalconcreteabstractsportal.aspx?m=details&id=42"
        action: landing
        item_id: "42"
      - url: "https://www.concrete.org/publications/internationalconcreteabstractsportal/m/details/id/42"
        action: landing
        item_id: "42"
      - url: "https://www.concrete.org/publications/internationalconcreteabstractsportal.aspx?m=results&keywords=peat"
        action: search
        search_text: peat
  - {
      name: ASM Digital Library,
      aliases: [ASM Handbooks Online],
      hosts: [dl.asminternational.org],
      uses: [Silverchair, Generic],
    }
  - { name: ASTM Digital Library, hosts: [dl.astm.org], uses: [Silverchair, Generic] }
  - name: CAB eBooks
    domains: [{ domain: cabi.org, path: "^/cabebooks" }]
    uses: Generic
    rules:
      - { action: download, path: '^/cabebooks/FullTextPDF/\d+/(?<item>\d+)\.pdf$' }
      - { action: landing, path: '^/cabebooks/(ebook|abstract)/(?<item>\d+)/?$' }
    examples:
      - url: "https://www.cabi.org/cabebooks/FullTextPDF/2031/20310000042.pdf"
        action: download
        item_id: "20310000042"
      - { url: "https://www.cabi.org/cabebooks/ebook/20310000042", action: landing, item_id: "20310000042" }
  - name: Cedram
    domains: [cedram.org]
    uses: Generic
    rules:
      - { action: download, path: '^/[\w-]+-bin/article/(?<item>[^/]+)\.(pdf|djvu)$' }
      - { action: landing, path: '^/([\w-]+-bin/)?f?item/?$', item: id }
    examples:
      - url: "https://www.cedram.org/cedram-bin/article/AB_2031__4_42_0.pdf"
        action: download
        item_id: AB_2031__4_42_0
      - { url: "https://www.cedram.org/item?id=AB_2031__4_42_0", action: landing, item_id: AB_2031__4_42_0 }
  - { name: Chem Reference, domains: [chem-reference.com] }
  - { name: Chemical Society of Japan Journals, hosts: [journal.csj.jp], uses: [Atypon, Generic] }
  - name: Chemische Feitelijkheden
    domains: [chemischefeitelijkheden.nl]
    uses: Generic
    rules:
      - { action: search, path: "^/search/?$", text: [search-results-search, q] }
      - { action: view, path: '/(?<item>\d+)\.article$' }
    examples:
      - url: "https://www.chemischefeitelijkheden.nl/search?search-results-search=veen"
        action: search
        search_text: veen
      - { url: "https://www.chemischefeitelijkheden.nl/thema/veen/42.article", action: view, item_id: "42" }
  - name: ChiltonLibrary
    aliases: [Chilton]
    vendors: [Gale]
    domains: [chiltonlibrary.com]
    uses: Generic
    rules:
      - { action: view, path: '^/testprepquiz/(?<item>\w+)/?$' }
    examples:
      - { url: "https://app.chiltonlibrary.com/testprepquiz/b4", action: view, item_id: b4 }
  - name: DeepDyve
    domains: [deepdyve.com]
    uses: Generic
    rules:
      - { action: landing, path: '^/lp/[^/]+/(?<item>[^/]+)(/\d+)?/?$' }
    examples:
      - { url: "https://www.deepdyve.com/lp/tidal/peat-fires-Ab42", action: landing, item_id: peat-fires-Ab42 }
  - { name: Ecological Society of America Journals, domains: [esajournals.org], uses: [Atypon, Generic] }
  - name: Éditions Diamond Connect
    domains: [ed-diamond.com]
    uses: Generic
    rules:
      - { action: view, path: '^/[\w-]+/(?<item>[a-z]+-?\d{2,3}/[^/]+)/?$' }
    examples:
      - { url: "https://connect.ed-diamond.com/MISC/MISC-042/la-tourbe", action: view, item_id: MISC-042/la-tourbe }
  - name: Inspec Direct
    hosts: ["inspecdirect*.theiet.org"]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: '/\w*Record\.aspx$', item: RecordId }
    examples:
      - url: "https://inspecdirect.theiet.org/private/CurrentRecord.aspx?RecordId=42"
        action: landing
        item_id: "42"
  - name: IET.tv
    domains: [iet.tv]
    hosts: [tv.theiet.org]
    uses: Generic
    rules:
      - { action: view, path: '^/(index\.\w+)?$', query: { videoid: '\d' }, item: videoid }
    examples:
      - { url: "https://tv.theiet.org/?videoid=42", action: view, item_id: "42" }
