# Scientific resources and repositories that have a site of their own.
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
  - name: BioCyc
    domains: [biocyc.org, ecocyc.org, metacyc.org, humancyc.org]
    uses: Generic
    rules:
      - { action: view, path: "^/(gene|protein|compound|reaction|pathway|rna)$", query: { id: "." }, item: id }
      - { action: view, path: "^/[^/]+/NEW-IMAGE$", item: [chromosome, object] }
      - { action: view, path: "^/([^/]+/)?organism-summary$", item: object }
      - { action: search, path: "^/[^/]+/(substring-search|search-query)$", text: object }
    examples:
      - { url: "https://www.biocyc.org/gene?orgid=MOSS&id=G42", action: view, item_id: "G42" }
      - { url: "https://www.biocyc.org/MOSS/NEW-IMAGE?type=PATHWAY&object=PWY-42", action: view, item_id: "PWY-42" }
      - { url: "https://www.biocyc.org/MOSS/organism-summary?object=MOSS", action: view, item_id: "MOSS" }
      - { url: "https://www.biocyc.org/MOSS/substring-search?object=lignin", action: search, search_text: "lignin" }
  - name: The Arabidopsis Information Resource
    aliases: TAIR
    domains: [arabidopsis.org]
    uses: Generic
    rules:
      - { action: view, path: "^/servlets/TairObject$", item: [id, name, accession] }
      - { action: view, path: "^/(locus|gene|protein|polyallele|germplasm|publication)$", item: [key, name, accession] }
      - { action: search, path: "^/(servlets/Search|results)$", text: [name, search_term] }
    examples:
      - { url: "https://www.arabidopsis.org/servlets/TairObject?type=gene&id=9042", action: view, item_id: "9042" }
      - { url: "https://www.arabidopsis.org/locus?key=9042", action: view, item_id: "9042" }
      - { url: "https://www.arabidopsis.org/servlets/Search?name=lignin", action: search, search_text: "lignin" }
  - name: L'Actualité Chimique
    domains: [lactualitechimique.org]
    uses: Generic
    rules:
      - { action: download, path: '^/pdfsecure\.php$' }
      - { action: landing, path: '^/larevue_article\.php$', item: cle }
      - { action: search, path: '^/spip\.php$', query: { page: "^recherche" }, text: recherche }
      - { action: landing, path: "^/(?<item>[a-z0-9]+(-[a-z0-9]+){4,})$" }
    examples:
      - { url: "https://www.lactualitechimique.org/pdfsecure.php?q=abc", action: download }
      - { url: "https://www.lactualitechimique.org/larevue_article.php?cle=42", action: landing, item_id: "42" }
      - {
          url: "https://www.lactualitechimique.org/spip.php?page=recherche&recherche=tourbe",
          action: search,
          search_text: "tourbe",
        }
      - {
          url: "https://www.lactualitechimique.org/La-chimie-de-la-tourbe",
          action: landing,
          item_id: "La-chimie-de-la-tourbe",
        }
  - name: Société Mathématique de France
    hosts: [smf.emath.fr, smf4.emath.fr]
    uses: Generic
    rules:
      - { action: landing, path: '^/((en|fr)/)?Publications/([^/]+/){2}html/(?<item>[^/]+_[^/]+)\.(php|html)$' }
      - { action: download, path: '^/((en|fr)/)?Publications/([^/]+/){2}pdf/(?<item>[^/]+)\.pdf$' }
      - { action: landing, path: "^/((en|fr)/)?publications/(?<item>[a-z0-9]+(-[a-z0-9]+){3,})$" }
    examples:
      - {
          url: "https://smf.emath.fr/Publications/Revue/42/html/smf_rev_42_1-9.php",
          action: landing,
          item_id: "smf_rev_42_1-9",
        }
      - {
          url: "https://smf.emath.fr/Publications/Revue/42/pdf/smf_rev_42_1-9.pdf",
          action: download,
          item_id: "smf_rev_42_1-9",
        }
      - {
          url: "https://smf.emath.fr/publications/sur-les-anneaux-de-mousse",
          action: landing,
          item_id: "sur-les-anneaux-de-mousse",
        }
  - name: NUMIR
    domains: [numir.org]
    uses: Generic
    rules:
      - { action: download, path: '^/articles/articles\.php$', query: { id: '^(?<item>\d+)$' } }
    examples:
      - { url: "https://www.numir.org/articles/articles.php?id=42", action: download, item_id: "42" }
  - name: Natura Sciences
    domains: [natura-sciences.com]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z-]+/){1,2}(?<item>[^/]+-[^/]+)\.html$' }
      - { action: search, path: '^/(page/\d+/?)?$', query: { s: "." }, text: s }
    examples:
      - { url: "https://www.natura-sciences.com/environnement/la-tourbe.html", action: view, item_id: "la-tourbe" }
      - { url: "https://www.natura-sciences.com/?s=tourbe", action: search, search_text: "tourbe" }
  - name: KAKEN
    hosts: [kaken.nii.ac.jp, nrid.nii.ac.jp]
    uses: Generic
    rules:
      - { action: landing, path: '^/((en|ja)/)?(grant|report|nrid)/(?<item>[^/]*\d[^/]*(/[^/]+)?)/?$' }
      - { action: search, path: "^/((en|ja)/)?search/?$", text: [kw, qm] }
    examples:
      - {
          url: "https://kaken.nii.ac.jp/en/grant/KAKENHI-PROJECT-99K00042",
          action: landing,
          item_id: "KAKENHI-PROJECT-99K00042",
        }
      - { url: "https://kaken.nii.ac.jp/en/search/?kw=moss", action: search, search_text: "moss" }
  - name: NII-REO
    hosts: [reo.nii.ac.jp]
    uses: Generic
    rules:
      - { action: search, path: "^/(oja|hss)/(advance|search[a-z]*)(/(en|ja))?/?$" }
      - { action: view, path: '^/hss/(?<item>\d+)/fulltext(/(en|ja))?/?$' }
      - { action: landing, path: '^/hss/(?<item>\d+)(/(en|ja))?/?$' }
      - { action: download, path: '^/oja/HtmlIndicate/Contents/.+/(?<item>ART\d+)\.pdf$' }
      - { action: landing, path: '^/oja/HtmlIndicate/Contents/([^/]+/){3}(?<item>ART\d+)/[^/]+\.html$' }
      - { action: none, path: '^/oja/HtmlIndicate/.+\.html$' }
    examples:
      - { url: "https://reo.nii.ac.jp/hss/advance/ja", action: search }
      - { url: "https://reo.nii.ac.jp/hss/9000042/fulltext/en", action: view, item_id: "9000042" }
      - { url: "https://reo.nii.ac.jp/hss/9000042", action: landing, item_id: "9000042" }
      - {
          url: "https://reo.nii.ac.jp/oja/HtmlIndicate/Contents/SUP1/JOU2/ISS3/ART42/ART42.pdf",
          action: download,
          item_id: "ART42",
        }
      - {
          url: "https://reo.nii.ac.jp/oja/HtmlIndicate/Contents/SUP1/JOU2/ISS3/ART42/ART42_en.html",
          action: landing,
          item_id: "ART42",
        }
      - { url: "https://reo.nii.ac.jp/oja/HtmlIndicate/Contents/SUP1/JOU2/ISS3/article_list.html" }
  - name: Recherche Data Gouv
    hosts: [recherche.data.gouv.fr, entrepot.recherche.data.gouv.fr]
    uses: Generic
    rules:
      - { action: download, path: '^/api/access/(datafiles?|dataset)(/(?<item>\d+))?/?$' }
      - { action: landing, path: '^/(dataset|file)\.xhtml$', item: [persistentId, fileId, id] }
      - { action: search, path: '^/dataverse(/[^/]+/?|\.xhtml)$', query: { q: "." }, text: q }
    examples:
      - { url: "https://entrepot.recherche.data.gouv.fr/api/access/datafile/9042", action: download, item_id: "9042" }
      - {
          url: "https://entrepot.recherche.data.gouv.fr/dataset.xhtml?persistentId=hdl:42/MOSS",
          action: landing,
          item_id: "hdl:42/MOSS",
        }
      - {
          url: "https://entrepot.recherche.data.gouv.fr/dataverse/root?q=tourbe",
          action: search,
          search_text: "tourbe",
        }
  - name: univOAK
    domains: [univoak.eu]
    uses: Generic
    rules:
      - { action: download, path: "^/islandora/object/(?<item>[^/]+)/datastream/(PDF|OBJ)[^/]*/(view|download)" }
      - { action: landing, path: '^/islandora/object/(?<item>[^/]+:\d+)/?$' }
      - { action: search, path: "^/islandora/search(/(?<text>[^/]+))?/?$" }
    examples:
      - {
          url: "https://www.univoak.eu/islandora/object/islandora:42/datastream/PDF/download",
          action: download,
          item_id: "islandora:42",
        }
      - { url: "https://www.univoak.eu/islandora/object/islandora:42", action: landing, item_id: "islandora:42" }
      - { url: "https://www.univoak.eu/islandora/search/tourbe", action: search, search_text: "tourbe" }
  - name: I-Revues
    hosts: [irevues.inist.fr, lodel.irevues.inist.fr, documents.irevues.inist.fr]
    uses: Generic
    rules:
      - { action: download, path: '^/(?<item>[^/]+/docannexe/file/\d+)/[^/]+\.pdf$' }
      - {
          action: view,
          path: '^/(?<journal>[^/]+)/(index\.php)?$',
          query: { id: '^(?<id>\d+)$' },
          item: "{journal}/{id}",
        }
    examples:
      - {
          url: "https://lodel.irevues.inist.fr/tourbe/docannexe/file/42/marais.pdf",
          action: download,
          item_id: "tourbe/docannexe/file/42",
        }
      - { url: "https://lodel.irevues.inist.fr/tourbe/index.php?id=42", action: view, item_id: "tourbe/42" }
  - name: PatSnap
    domains: [patsnap.com]
    uses: Generic
    rules:
      - { action: view, path: "^/(?<item>(company|topic)/[^/]+)(/[a-z-]+)?/?$" }
    examples:
      - { url: "https://discovery.patsnap.com/company/peat-works/patent/", action: view, item_id: "company/peat-works" }
  - name: WEBPAT
    domains: [webpat.tw]
    uses: Generic
    rules:
      - { action: landing, path: "^/Home/Detail/?$" }
    examples:
      - { url: "https://www.webpat.tw/Home/Detail", action: landing }
  - name: Sociometrics
    domains: [socio.com]
    uses: Generic
    rules:
      - { action: landing, path: "^/products/(?<item>[^/]+-[^/]+)/?$" }
      - { action: search, path: "^/products/?$", query: { q: "." }, text: q }
    examples:
      - { url: "https://www.socio.com/products/reading-at-home", action: landing, item_id: "reading-at-home" }
      - { url: "https://www.socio.com/products?q=reading", action: search, search_text: "reading" }
  - name: Korean Social Science Data Center
    aliases: KSDC DB
    domains: [ksdcdb.kr]
    hosts: [ksdc.re.kr]
    uses: Generic
    rules:
      - { action: search, path: '^/[a-z]+/[a-z]*Search(Res|List)?\.do$' }
      - { action: landing, path: '^/[a-z]+/[a-z]*(View|Detail)\.do$' }
    examples:
      - { url: "https://www.ksdcdb.kr/data/dataSearchRes.do", action: search }
      - { url: "https://www.ksdcdb.kr/data/dataView.do", action: landing }
