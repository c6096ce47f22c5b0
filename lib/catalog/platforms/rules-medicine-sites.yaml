# Medicine and health, on sites of their own.
databases:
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
  - name: Elsevier Clinical Skills
    domains: [elsevierclinicalskills.co.uk]
    hosts: [mns.elsevierperformancemanager.com, point.of.care.elsevierperformancemanager.com]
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
  - name: NEJM Journal Watch
    domains: [jwatch.org]
    uses: Generic
    rules:
      - { action: view, path: '^/(?<item>[a-z]{2}\d{4,15})/\d{4}/\d\d/\d\d/[^/]+/?$' }
      - { action: view, path: '^/[^/]+/index\.php/(?<item>[^/]+)/\d{4}/\d\d/\d\d/?$' }
      - { action: view, path: '^/[^/]+/index\.php/\d{4}/\d\d/(?<item>[^/]*[a-z][^/]*)/?$' }
    examples:
      - { url: "https://www.jwatch.org/na90042/2031/04/02/marsh-fever", action: view, item_id: "na90042" }
      - {
          url: "https://blogs.jwatch.org/fevers/index.php/marsh-fever/2031/04/02/",
          action: view,
          item_id: "marsh-fever",
        }
      - { url: "https://blogs.jwatch.org/fevers/index.php/2031/04/marsh-fever/", action: view, item_id: "marsh-fever" }
  - name: Le Quotidien du médecin
    domains: [lequotidiendumedecin.fr]
    uses: Generic
    rules:
      - { action: search, path: "^/recherche/?$", text: search_text_form }
      - { action: none, path: "^/(user|auteurs?|tags?|dossiers?|abonnement|sites)/" }
      - { action: view, path: "^/([a-z-]+/){1,3}(?<item>[a-z0-9]+(-[a-z0-9]+){4,})/?$" }
    examples:
      - {
          url: "https://www.lequotidiendumedecin.fr/recherche?search_text_form=paludisme",
          action: search,
          search_text: "paludisme",
        }
      - { url: "https://www.lequotidiendumedecin.fr/dossiers/le-retour-du-grand-paludisme" }
      - {
          url: "https://www.lequotidiendumedecin.fr/actus-medicales/le-paludisme-revient-au-marais",
          action: view,
          item_id: "le-paludisme-revient-au-marais",
        }
  - name: Editorial Médica Panamericana
    aliases: [Médica Panamericana, Eureka Médica Panamericana]
    domains: [medicapanamericana.com]
    uses: Generic
    rules:
      - { action: view, path: '^/VisorEbook\w*/Ebook/(?<item>\d+)' }
      - { action: view, path: "^/viewer/(?<item>[^/.]+)(/[^/.]+)?/?$" }
      - { action: search, path: "^/([a-z]+/){0,2}buscador/?$" }
      - { action: landing, path: "^/([a-z-]+/)?libro/(?<item>[^/]+)/?$" }
    examples:
      - {
          url: "https://www.medicapanamericana.com/VisorEbookV2/Ebook/9780000000042",
          action: view,
          item_id: "9780000000042",
        }
      - { url: "https://mieureka.medicapanamericana.com/viewer/fiebres/12", action: view, item_id: "fiebres" }
      - { url: "https://www.medicapanamericana.com/digital/ebooks/buscador", action: search }
      - { url: "https://www.medicapanamericana.com/es/libro/fiebres", action: landing, item_id: "fiebres" }
  - name: Netter Reference
    domains: [netterreference.com]
    uses: Generic
    rules:
      - { action: search, path: '^/content/[^/]+/index\.php$', query: { task: "^search$" }, text: searchstring }
      - { action: search, path: "/advancesearch-action/search(/|$)" }
      - { action: view, path: '^/ELSEVIER/(?<item>[^/]+/[a-z]/medialibrary/[a-z]+/\d+)' }
    examples:
      - {
          url: "https://www.netterreference.com/content/atlas/index.php?task=search&searchstring=ulna",
          action: search,
          search_text: "ulna",
        }
      - { url: "https://www.netterreference.com/ELSEVIER/a/advancesearch-action/search/1/1/a", action: search }
      - {
          url: "https://www.netterreference.com/ELSEVIER/atlas/b/medialibrary/image/42",
          action: view,
          item_id: "atlas/b/medialibrary/image/42",
        }
  - name: NNNConsult
    domains: [nnnconsult.com]
    uses: Generic
    rules:
      - {
          action: view,
          path: '^/(?<item>(nanda|noc|nic|diagnosticos[a-z]*|planes[a-z]*|vinculos[a-z]*)/\d+)(/[^/]*){0,3}$',
        }
      - { action: search, path: "^/buscador(/|$)", text: q }
    examples:
      - { url: "https://www.nnnconsult.com/nanda/42/", action: view, item_id: "nanda/42" }
      - { url: "https://www.nnnconsult.com/buscador?q=fiebre", action: search, search_text: "fiebre" }
  - name: OrthoEvidence
    domains: [myorthoevidence.com]
    uses: Generic
    rules:
      - { action: view, path: "^/(?<item>(AceReports?|Blog|Insights?|Podcasts?)/(Report|Show)/[^/]+)" }
    examples:
      - {
          url: "https://www.myorthoevidence.com/AceReports/Report/9042",
          action: view,
          item_id: "AceReports/Report/9042",
        }
  - name: The Practising Midwife
    aliases: All4Maternity
    domains: [all4maternity.com]
    uses: Generic
    rules:
      - { action: download, path: "^/(?<item>[a-z0-9]+(-[a-z0-9]+){4,})/?$", query: { print: "^pdf$" } }
      - { action: view, path: "^/(?<item>[a-z0-9]+(-[a-z0-9]+){4,})/?$" }
      - { action: search, path: '^/(page/\d+/)?$', query: { s: "." }, text: s }
    examples:
      - {
          url: "https://www.all4maternity.com/care-in-a-long-labour/?print=pdf",
          action: download,
          item_id: "care-in-a-long-labour",
        }
      - { url: "https://www.all4maternity.com/care-in-a-long-labour/", action: view, item_id: "care-in-a-long-labour" }
      - { url: "https://www.all4maternity.com/?s=labour", action: search, search_text: "labour" }
  - name: Tijdschrift voor Psychiatrie
    domains: [tijdschriftvoorpsychiatrie.nl]
    uses: Generic
    rules:
      - { action: view, path: '^/((en|nl)/)?issues/\d+/articles/(?<item>\d+)' }
      - { action: view, path: "^/((en|nl)/)?artikelen/article/(?<item>[^/]+)" }
    examples:
      - { url: "https://www.tijdschriftvoorpsychiatrie.nl/issues/42/articles/9042", action: view, item_id: "9042" }
      - {
          url: "https://www.tijdschriftvoorpsychiatrie.nl/nl/artikelen/article/50-9042_Slaap",
          action: view,
          item_id: "50-9042_Slaap",
        }
  - name: Vidal Consult
    domains: [vidal-consult.com]
    uses: Generic
    rules:
      - { action: search, path: "^/search/(ingredient|product|indication|atc|company|laboratory|vmp|text)/?$" }
      - { action: view, path: '^/html_docs/(?<item>.+)\.html?$' }
    examples:
      - { url: "https://www.vidal-consult.com/search/product?id=42", action: search }
      - { url: "https://www.vidal-consult.com/html_docs/es/FICHAS/A42.html", action: view, item_id: "es/FICHAS/A42" }
