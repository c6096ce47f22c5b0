# Video and music.
databases:
  - {
      name: Films on Demand,
      aliases: [Films on Demand *],
      vendors: [Infobase],
      domains: [films.com],
      hosts: [fod.infobase.com],
      uses: [Infobase video, Generic],
    }
  - { name: Access Video On Demand, hosts: [avod.infobase.com], uses: [Infobase video, Generic] }
  - name: Ambrose Video
    domains: [ambrosevideo.com]
    uses: [Generic]
    rules:
      - { action: landing, path: '^/screening-room/(?<item>\d+)-' }
    examples:
      - { url: "https://www.ambrosevideo.com/screening-room/4711-marshes", action: landing, item_id: "4711" }
  - name: Digital Theatre+
    domains: [digitaltheatreplus.com]
    uses: [Generic]
    rules:
      - { action: landing, path: "^/content/(?<item>[^/]+/[^/]+)$" }
    examples:
      - {
          url: "https://edu.digitaltheatreplus.com/content/productions/marsh",
          action: landing,
          item_id: productions/marsh,
        }
  - name: National Film Board of Canada
    domains: [nfb.ca, onf.ca]
    uses: [Generic]
    rules:
      - { action: view, path: "^/(film|interactive|interactif)/(?<item>[^/]+)/?$" }
    examples:
      - { url: "https://www.nfb.ca/film/muskeg/", action: view, item_id: muskeg }
  - name: ClickView
    domains: [clickview.com.au, clickview.co.uk, clickview.net]
    uses: [Generic]
    rules:
      - { action: view, path: '^/([^/]+/){0,3}videos/(?<item>\d+)(/[^/]+)?$' }
    examples:
      - { url: "https://www.clickview.net/secondary/videos/4711/marshes", action: view, item_id: "4711" }
  - name: Médiathèque Numérique
    domains: [mediatheque-numerique.com]
    uses: [Generic]
    rules:
      - { action: landing, path: '^(/_next/data/[^/]+)?/films/(?<item>[^/.]+)(\.json)?$' }
      - { action: search, path: "^/api/proxy/api/product/search$" }
    examples:
      - { url: "https://vod.mediatheque-numerique.com/films/le-marais", action: landing, item_id: le-marais }
      - { url: "https://vod.mediatheque-numerique.com/api/proxy/api/product/search?page=2", action: search }
  - name: HSTalks
    aliases: [Henry Stewart Talks]
    domains: [hstalks.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/t/(?<item>\d+)(/[^/]+)?/?$' }
      - { action: landing, path: '^/article/(?<item>\d+)(/[^/]+)?/?$' }
    examples:
      - { url: "https://hstalks.com/t/4711/marsh-fever/", action: view, item_id: "4711" }
      - { url: "https://hstalks.com/article/4711/selling-peat/", action: landing, item_id: "4711" }
  - name: Psychotherapy.net
    domains: [psychotherapy.net]
    uses: [Generic]
    rules:
      - { action: view, path: "^/stream/[^/]+/video$", item: vid }
      - { action: view, path: "^/(?<item>(article|interview)/[^/]+)$" }
      - { action: landing, path: "^/video/(?<item>[^/]+)$" }
    examples:
      - { url: "https://www.psychotherapy.net/stream/marsh/video?vid=42", action: view, item_id: "42" }
      - { url: "https://www.psychotherapy.net/interview/on-grief", action: view, item_id: interview/on-grief }
      - { url: "https://www.psychotherapy.net/video/on-grief", action: landing, item_id: on-grief }
  - name: LinkedIn Learning
    aliases: [Lynda.com]
    domains: [lynda.com]
    hosts: [{ host: www.linkedin.com, path: ^/learning(/|$) }]
    uses: [Generic]
    rules:
      - { action: view, path: '^/[^/]+/[^/]+/(?<item>\d+/\d+)-\d\.html$' }
      - { action: landing, path: '^/[^/]+/[^/]+/(?<item>\d+)-2\.html$' }
    examples:
      - { url: "https://www.lynda.com/Maps-tutorials/Welcome/4711/42-4.html", action: view, item_id: 4711/42 }
      - { url: "https://www.lynda.com/Maps-tutorials/Mapping-marshes/4711-2.html", action: landing, item_id: "4711" }
  - { name: Naxos Music Library, domains: [naxosmusiclibrary.com], uses: [Naxos, Generic] }
  - { name: Naxos Spoken Word Library, domains: [naxosspokenwordlibrary.com], uses: [Naxos, Generic] }
  - { name: Naxos Works Database, domains: [naxosworks.com], uses: [Naxos, Generic] }
  - name: Naxos Video Library
    domains: [naxosvideolibrary.com]
    uses: [Naxos, Generic]
    rules:
      - { action: view, path: "^/title/(?<item>[^/]+)" }
    examples:
      - { url: "https://marsh.naxosvideolibrary.com/title/AB4711", action: view, item_id: AB4711 }
  - name: medici.tv
    domains: [medici.tv]
    uses: [Generic]
    rules:
      - {
          action: view,
          path: "^/[a-z]{2}/(concerts|operas|ballets|documentaries|documentaires|master-?classes|jazz)/(?<item>[^/]+)/?$",
        }
    examples:
      - { url: "https://edu.medici.tv/fr/operas/le-marais", action: view, item_id: le-marais }
  - name: RIPM
    domains: [ripm.org, ripmfulltext.org]
    uses: [Generic]
    rules:
      - { action: search, path: '/search\.php$', text: SimpTerms }
    examples:
      - { url: "https://jazz.ripmfulltext.org/ripmjazz/search.php?SimpTerms=banjo", action: search, search_text: banjo }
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
