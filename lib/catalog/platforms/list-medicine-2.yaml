# Medicine and health.
databases:
  - { name: The American Journal of Medicine, domains: [amjmed.com], uses: [Elsevier journal sites, Generic] }
  - { name: British Journal of Anaesthesia, domains: [bjanaesthesia.org], uses: [Elsevier journal sites, Generic] }
  - {
      name: CHEST,
      hosts: [journal.chestnet.org, journal.publications.chestnet.org],
      uses: [Elsevier journal sites, Generic],
    }
  - { name: Journal of Clinical Epidemiology, domains: [jclinepi.com], uses: [Elsevier journal sites, Generic] }
  - name: AVMA Journals
    aliases: [American Veterinary Medical Association]
    hosts: [avmajournals.avma.org]
    uses: [Atypon, Generic]
    rules:
      - { action: download, path: '^/downloadpdf/(view/)?journals/([^/]+/){3}(?<item>[^/]+)\.(pdf|xml)$' }
      - { action: view, path: '^/view/journals/([^/]+/){3}(?<item>[^/]+)\.xml$' }
    examples:
      - url: "https://avmajournals.avma.org/downloadpdf/view/journals/javma/4/2/javma.31.42.pdf"
        action: download
        item_id: javma.31.42
      - url: "https://avmajournals.avma.org/view/journals/javma/4/2/javma.31.42.xml"
        action: view
        item_id: javma.31.42
  - { name: Endocrine Press, hosts: [press.endocrine.org], uses: [Atypon, Generic] }
  - { name: Journal of Graduate Medical Education, domains: [jgme.org], uses: [Atypon, Generic] }
  - { name: Ethnicity & Disease, domains: [ethndis.org], uses: [OJS, Generic] }
  - name: Psychiatrist.com
    aliases: [Journal of Clinical Psychiatry]
    domains: [psychiatrist.com]
    uses: Generic
    rules:
      - { action: download, path: '^/read-pdf/(?<item>\d+)/?$' }
      - { action: view, path: '^/(jcp|pcc)/article/Pages/([^/]+/){1,2}(?<item>[^/]+)\.aspx$' }
      - { action: view, path: '^/(jcp|pcc)/([\w-]+/){0,3}(?<item>[^/-]+(-[^/-]+){3,30})/?$' }
      - { action: search, path: "^/$", query: { s: "." }, text: s }
    examples:
      - { url: "https://www.psychiatrist.com/read-pdf/42/", action: download, item_id: "42" }
      - { url: "https://www.psychiatrist.com/PCC/article/Pages/2031/v4n02/31m42.aspx", action: view, item_id: "31m42" }
      - { url: "https://www.psychiatrist.com/jcp/sleep/walks-on-the-moor/", action: view, item_id: walks-on-the-moor }
      - { url: "https://www.psychiatrist.com/?s=sleep", action: search, search_text: sleep }
  - { name: AMA Manual of Style, domains: [amamanualofstyle.com], uses: [Oxford PubFactory, Generic] }
  - name: Elsevier Point of Care
    hosts: [point.of.care.elsevierperformancemanager.com]
    uses: Generic
    rules:
      - { action: view, path: '^/skills/(?<item>\d+)(/[\w-]+)?/?$' }
    examples:
      - url: "https://point.of.care.elsevierperformancemanager.com/skills/42/extended-text"
        action: view
        item_id: "42"
  - name: Elsevier eLibrary
    domains: [elsevierelibrary.fr, elsevierelibrary.co.uk, elsevierelibrary.com, elsevier-elibrary.com]
    uses: Generic
    rules:
      - { action: view, path: "^/(pdf|epub)?reader/(?<item>[^/]+)" }
      - { action: landing, path: "^/product/(?<item>[^/]+)/?$" }
    examples:
      - { url: "https://www.elsevierelibrary.fr/pdfreader/anatomie42", action: view, item_id: anatomie42 }
      - { url: "https://www.elsevierelibrary.fr/product/anatomie42", action: landing, item_id: anatomie42 }
  - name: Dieetbehandelingsrichtlijnen
    domains: [dieetbehandelingsrichtlijnen.nl]
    uses: Generic
    rules:
      - { action: view, path: '^/richtlijnen/(?<item>\d[^/]*)\.html$' }
      - { action: search, path: '^/zoek\w*(\.\w+)?/?$', text: q }
    examples:
      - url: "https://www.dieetbehandelingsrichtlijnen.nl/richtlijnen/42AB_inleiding.html"
        action: view
        item_id: "42AB_inleiding"
      - { url: "https://www.dieetbehandelingsrichtlijnen.nl/zoeken?q=zout", action: search, search_text: zout }
  - name: Docteur Imago
    domains: [docteurimago.fr]
    uses: Generic
    rules:
      - { action: search, path: '^/(page/\d+/)?$', query: { s: "." }, text: s }
      - { action: view, path: '^/(actualite|formation|produits|entre-nous)/[\w-]+/(?<item>[^/-]+(-[^/-]+){3,30})/?$' }
    examples:
      - { url: "https://www.docteurimago.fr/?s=scanner", action: search, search_text: scanner }
      - url: "https://www.docteurimago.fr/actualite/technique/un-scanner-a-tourbe/"
        action: view
        item_id: un-scanner-a-tourbe
  - name: Egora
    domains: [egora.fr]
    uses: Generic
    rules:
      - { action: search, path: "^/search/(node|site)/(?<text>[^/]+)$" }
      - { action: view, path: '^/actus-[a-z]+/([\w-]+/)?(?<item>\d+)-[^/]+$' }
    examples:
      - { url: "https://www.egora.fr/search/node/grippe", action: search, search_text: grippe }
      - { url: "https://www.egora.fr/actus-pro/sante/42-la-grippe", action: view, item_id: "42" }
  - name: isho.jp
    domains: [isho.jp]
    uses: Generic
    rules:
      - { action: download, path: '^/(journal|book)/detail/pdf/(?<doi>10\.\d+/.+)$' }
      - { action: view, path: '^/(journal|book)/detail/(text|full)/(?<doi>10\.\d+/.+)$' }
    examples:
      - url: "https://webview.isho.jp/journal/detail/pdf/10.5555/mf.42"
        action: download
        item_id: "10.5555/mf.42"
        doi: 10.5555/mf.42
      - url: "https://webview.isho.jp/journal/detail/text/10.5555/mf.42"
        action: view
        item_id: "10.5555/mf.42"
        doi: 10.5555/mf.42
