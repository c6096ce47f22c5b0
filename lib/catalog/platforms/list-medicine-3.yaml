# Medical and life-science resources that have a site of their own.
databases:
  - { name: Journal of Studies on Alcohol and Drugs, domains: [jsad.com], uses: Atypon }
  - { name: AUA Journals, domains: [auajournals.org], uses: Atypon }
  - { name: The Journal of Urology, domains: [jurology.com], uses: Elsevier journal sites }
  - name: Journal of Vascular and Interventional Radiology
    aliases: JVIR
    domains: [jvir.org]
    uses: Elsevier journal sites
  - name: Journal of the American Academy of Child and Adolescent Psychiatry
    aliases: JAACAP
    domains: [jaacap.org, jaacap.com]
    uses: Elsevier journal sites
  - { name: Transplantation Proceedings, domains: [transplantation-proceedings.org], uses: Elsevier journal sites }
  - { name: Molecular Biology of the Cell, aliases: MBoC, domains: [molbiolcell.org], uses: [Atypon, HighWire] }
  - { name: British Institute of Radiology, aliases: BIR Publications, domains: [birpublications.org], uses: Atypon }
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
  - { name: The Emerging Neurologist, domains: [emerging-neurologist.org], uses: OJS }
