# Scientific resources and repositories that have a site of their own.
databases:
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
  - { name: The Fibonacci Quarterly, domains: [fq-math.ca], hosts: [fq.math.ca] }
  - name: NUMIR
    domains: [numir.org]
    uses: Generic
    rules:
      - { action: download, path: '^/articles/articles\.php$', query: { id: '^(?<item>\d+)$' } }
    examples:
      - { url: "https://www.numir.org/articles/articles.php?id=42", action: download, item_id: "42" }
  - { name: Réseau national des bibliothèques de mathématiques, aliases: RNBM, domains: [rnbm.org] }
  - name: Natura Sciences
    domains: [natura-sciences.com]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z-]+/){1,2}(?<item>[^/]+-[^/]+)\.html$' }
      - { action: search, path: '^/(page/\d+/?)?$', query: { s: "." }, text: s }
    examples:
      - { url: "https://www.natura-sciences.com/environnement/la-tourbe.html", action: view, item_id: "la-tourbe" }
      - { url: "https://www.natura-sciences.com/?s=tourbe", action: search, search_text: "tourbe" }
  - { name: Rika Nenpyo Premium, aliases: Chronological Scientific Tables, domains: [rikanenpyo.jp] }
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
  - { name: SAM (Arts et Métiers), hosts: [sam.ensam.eu] }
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
