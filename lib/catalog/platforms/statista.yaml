name: Statista
aliases: ["Statista *"]
domains: [statista.com, statcdn.com]
uses: Generic
# Statistics, studies and charts are numbered apart.
# The English, German, French and Spanish sites name their paths in their own language.
rules:
  - action: view
    path: '^/(statistics|statistik/daten/studie|statistiques|estadisticas|forecasts|prognosen|previsions|previsiones)/(?<item>\d+)(/(umfrage/)?[^/]+)?/?$'
  - { action: search, path: "^/(search|suche|statistik/suche|recherche|buscar|busqueda)/?$", text: q }
  - action: search
    path: "^/(studies-and-reports|companies|studien-und-reports)(/[a-z-]+)?/?$"
    query: { q: "." }
    text: q
  - action: view
    path: '^/(study|statistik/studie/id|etude|estudio)/(?<id>\d+)(/(dokument/)?[^/]+)?/?$'
    item: "study/{id}"
  - { action: view, path: '^/(chart|infografik|infographie|grafico)/(?<id>\d+)(/[^/]+)?/?$', item: "chart/{id}" }
  # The token holds the time as well as the item, so it is no id.
  - { action: download, path: '^/(download|telechargement|descarga|descargar)/[\w+/=-]{16,}$' }
  - { action: view, path: '^/outlook/(?<id>([a-z]{2,4}|\d+)(/[\w-]+){2,6})/?$', item: "outlook/{id}" }
  - { action: landing, path: '^/(companies|unternehmen)/[a-z]/(?<id>\d+)(/[^/]+)?/?$', item: "company/{id}" }
  - { action: download, host: 'statcdn\.com$', path: '\.pdf$', leg: 2 }
examples:
  - { url: "https://www.statista.com/statistics/42/peat-output/", action: view, item_id: "42" }
  - { url: "https://de.statista.com/statistik/daten/studie/42/umfrage/torfabbau/", action: view, item_id: "42" }
  - { url: "https://fr.statista.com/statistiques/42/tourbe/", action: view, item_id: "42" }
  - { url: "https://es.statista.com/estadisticas/42/turba/", action: view, item_id: "42" }
  - { url: "https://www.statista.com/search/?q=peat+output", action: search, search_text: peat output }
  - { url: "https://de.statista.com/statistik/suche/?q=Torf", action: search, search_text: Torf }
  - { url: "https://www.statista.com/studies-and-reports/industries?q=peat", action: search, search_text: peat }
  - { url: "https://www.statista.com/study/42/peat-dossier/", action: view, item_id: "study/42" }
  - { url: "https://de.statista.com/statistik/studie/id/42/dokument/torf/", action: view, item_id: "study/42" }
  - { url: "https://www.statista.com/chart/42/peat-by-country/", action: view, item_id: "chart/42" }
  - { url: "https://www.statista.com/download/cGVhdCMjNDIjI3BkZiMjU3R1ZHk=", action: download }
  - { url: "https://fr.statista.com/telechargement/cGVhdCMjNDIjI3BkZiMjU3R1ZHk=", action: download }
  - url: "https://www.statista.com/outlook/cmo/garden/compost/ireland"
    action: view
    item_id: "outlook/cmo/garden/compost/ireland"
  - { url: "https://www.statista.com/companies/c/42/peat-works", action: landing, item_id: "company/42" }
  - { url: "https://www.statista.com/" }
  - { url: "https://www.statista.com/topics/42/peat/" }
  - { url: "https://www.statista.com/markets/42/mining/" }
  - { url: "https://www.statista.com/outlook/consumer-markets" }
  - { url: "https://www.statista.com/search/autocomplete?q=pe" }
  - { url: "https://www.statista.com/graphic/1/42/peat-output.jpg" }
  - { url: "https://cdn.statcdn.com/download/pdf/study_42.pdf", action: download }
