# Film, sound and pictures.
databases:
  - name: 123RF
    domains: [123rf.com]
    uses: Generic
    rules:
      - { action: landing, path: '^/((free-)?[a-z-]+)_(?<item>\d+)_[^/]*\.html$' }
      - { action: search, path: '^/(stock-[a-z]+|clipart-vector|free-[a-z-]+)/(?<text>[^/]+)\.html$' }
    examples:
      - { url: "https://www.123rf.com/photo_42_peat-bog.html", action: landing, item_id: "42" }
      - { url: "https://www.123rf.com/stock-footage/peat.html", action: search, search_text: peat }
  - name: Access Learning
    domains: [accesslearning.com]
    uses: Generic
    rules:
      - { action: view, path: '^/videodetail\.cfm$', item: asset_guid }
    examples:
      - { url: "https://www.accesslearning.com/videodetail.cfm?asset_guid=AB-42", action: view, item_id: AB-42 }
  - name: BnWMovies
    aliases: [Black and White Movies]
    domains: [bnwmovies.com]
    uses: Generic
    rules:
      - { action: search, path: '^/(page/\d+/?)?$', query: { s: "." }, text: s }
      - { action: none, path: '^/(about|contact|privacy|terms|dmca|sitemap|index)[\w-]*\.html$' }
      - { action: view, path: '^/(?<item>[\w-]+)\.html$' }
    examples:
      - { url: "https://www.bnwmovies.com/?s=moor", action: search, search_text: moor }
      - { url: "https://www.bnwmovies.com/contact-us.html" }
      - { url: "https://www.bnwmovies.com/the-moor.html", action: view, item_id: the-moor }
  - name: Digitalia Film Library
    domains: [digitaliafilmlibrary.com]
    uses: Generic
    rules:
      - { action: view, path: '^/visor/(?<item>\d+)' }
      - { action: landing, path: '^/film/(?<item>\d+)' }
    examples:
      - { url: "https://www.digitaliafilmlibrary.com/visor/42", action: view, item_id: "42" }
      - { url: "https://www.digitaliafilmlibrary.com/film/42/la-turba", action: landing, item_id: "42" }
  - name: Videos Duoc UC
    hosts: [videos.duoc.cl]
    uses: Generic
    rules:
      - { action: search, path: "^/search/title/(?<text>[^/]+)" }
      - action: view
        path: '^/((category|channel|album)/)?(video|audio|document|photo)/[^/]+/(?<item>[\da-f]{32})(/\d+)?$'
    examples:
      - { url: "https://videos.duoc.cl/search/title/turba/type/all", action: search, search_text: turba }
      - url: "https://videos.duoc.cl/video/Turba/0123456789abcdef0123456789abcdef"
        action: view
        item_id: "0123456789abcdef0123456789abcdef"
  - name: EZMovie
    domains: [ezmovie.tw]
    uses: Generic
    rules:
      - { action: none, path: "^/search/(suggest|autocomplete)$" }
      - { action: search, path: "^/search/(?<text>[^/]+)$" }
      - { action: landing, path: '^/films/info/(?<item>\w+)$' }
    examples:
      - { url: "https://www.ezmovie.tw/search/suggest?q=pe" }
      - { url: "https://www.ezmovie.tw/search/moor", action: search, search_text: moor }
      - { url: "https://www.ezmovie.tw/films/info/ab42", action: landing, item_id: ab42 }
