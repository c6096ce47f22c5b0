# Newspapers and magazines.
databases:
  - name: Brief.me
    domains: [brief.me]
    uses: Generic
    rules:
      - { action: search, path: "^/recherche/?$", text: ["briefme_search_prod[query]", q] }
      - { action: view, path: '^/(article|panorama|dossier)/(?<item>\d[^/]+)/?$' }
    examples:
      - { url: "https://app.brief.me/recherche/?q=tourbe", action: search, search_text: tourbe }
      - url: "https://app.brief.me/article/2031-01-02-42-la-tourbe/"
        action: view
        item_id: "2031-01-02-42-la-tourbe"
  - {
      name: Campus Review,
      domains: [campusreview.com.au],
      hosts: [{ host: viewer.joomag.com, path: "^/campus-review" }],
    }
  - name: Corriere della Sera
    domains: [corriere.it]
    uses: Generic
    rules:
      - { action: view, path: '/\d\d_[a-z]+_\d\d/(?<item>[^/]+)\.shtml$' }
    examples:
      - url: "https://www.corriere.it/cronache/31_maggio_02/la-torba-ab42.shtml"
        action: view
        item_id: la-torba-ab42
  - name: Il Sole 24 Ore
    domains: [ilsole24ore.com]
    uses: Generic
    rules:
      - { action: view, path: '^/art/([^/]+/){0,3}[^/]+-(?<item>\w{6,9})(\.shtml)?$' }
      - { action: search, path: "^/$", host: '^(www\.)?ricerca24\.', query: "=", text: [keyWords, q] }
    examples:
      - { url: "https://www.ilsole24ore.com/art/il-prezzo-della-torba-AB00042", action: view, item_id: AB00042 }
      - { url: "https://www.ricerca24.ilsole24ore.com/?keyWords=torba", action: search, search_text: torba }
