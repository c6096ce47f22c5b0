name: APA PsycNet
aliases: [PsycNet]
vendors: [APA, American Psychological Association]
products:
  APA PsycArticles: []
  APA PsycBooks: []
  APA PsycInfo: []
  APA PsycTests: []
hosts: [psycnet.apa.org, doi.apa.org, content.apa.org, supp.apa.org]
domains: [psycnet.org]
uses: Generic
rules:
  - action: download
    path: '^/(fulltext|psycarticles|psycbooks|psycextra|psyctests|psyccritiques)/(?<item>\d[\d-]+)\.pdf$'
  - { action: view, path: '^/(fulltext|psycarticles|psycbooks)/(?<item>\d[\d-]+)\.html$' }
  - action: landing
    path: '^/(record|buy|psycinfo|psycarticles|psycbooks|psycextra|psyctests)/(?<item>\d{4,9}-\d+-\d+)/?$'
  - { action: landing, path: '^/(doiLanding|getdoi\.cfm)$', doi: doi }
  - { action: landing, path: '^/doi/(?<doi>10\.\d+/.+)$' }
  # Within the site, a record or a search shows only as a POST that names neither.
  - { action: landing, path: '^/api/request/abstract\.get$' }
  - { action: search, path: '^/api/request/search\.(search|doSearch|results)$' }
  - { action: landing, path: "^/search/display/?$" }
  - { action: search, path: "^/search(/(results|basic|advanced|citedRefs|cited-references))?/?$", text: term }
  - { action: view, path: '^/(psyctherapy|videos?)/([a-z]+/)?(?<item>\d{6,}-\d+)/?$' }

  # The older site.
  - { action: download, path: '^/(?<item>journals/[a-z]+/\d+/[^/]+/[^/.]+|books/\d+/\d+)\.pdf$' }
  - { action: view, path: '^/(?<item>journals/[a-z]+/\d+/[^/]+/[^/.]+|books/\d+/\d+)\.html$' }
  - { action: landing, path: '^/(?<item>journals/[a-z]+/\d+/[^/]+/[^/.]+|books/\d+/\d+)/?$' }
  - action: landing
    path: '^/(index\.cfm)?$'
    query: { fa: '^(search\.displayRecord|buy\.optionToBuy|main\.doiLanding)$' }
    item: uid
    doi: doi
  - action: search
    path: '^/(index\.cfm)?$'
    query: { fa: '^search\.(searchResults|defaultSearchForm|advancedSearchForm)$' }
    text: term
titles:
  from:
    - { doi: '^10\.1037/(?<title_key>[a-z]{3})\d{7}$' }
    - { path: "^/PsycARTICLES/journal/(?<title_key>[a-z]{3})(/|$)" }
examples:
  - { url: "https://psycnet.apa.org/fulltext/2031-99942-001.pdf", action: download, item_id: "2031-99942-001" }
  - { url: "https://psycnet.apa.org/fulltext/2031-99942-001.html", action: view, item_id: "2031-99942-001" }
  - { url: "https://psycnet.apa.org/record/2031-99942-001?doi=1", action: landing, item_id: "2031-99942-001" }
  - url: "https://psycnet.apa.org/doiLanding?doi=10.1037%2Fzzz0000042"
    action: landing
    item_id: "10.1037/zzz0000042"
    doi: "10.1037/zzz0000042"
  - url: "https://psycnet.apa.org/doi/10.1037/zzz0000042"
    action: landing
    item_id: "10.1037/zzz0000042"
    doi: "10.1037/zzz0000042"
  - { url: "https://psycnet.apa.org/api/request/abstract.get", action: landing }
  - { url: "https://psycnet.apa.org/api/request/search.search", action: search }
  - { url: "https://psycnet.apa.org/search/display?id=0a0b&recordId=2", action: landing }
  - { url: "https://psycnet.apa.org/search/results?term=sleep+debt", action: search, search_text: "sleep debt" }
  - { url: "https://psycnet.apa.org/psyctherapy/999900042-001", action: view, item_id: "999900042-001" }
  - { url: "http://psycnet.apa.org/journals/zzz/9/4/42.pdf", action: download, item_id: "journals/zzz/9/4/42" }
  - { url: "http://psycnet.apa.org/journals/zzz/9/4/42.html", action: view, item_id: "journals/zzz/9/4/42" }
  - { url: "http://psycnet.apa.org/journals/zzz/9/4/42/", action: landing, item_id: "journals/zzz/9/4/42" }
  - url: "http://psycnet.apa.org/index.cfm?fa=search.displayRecord&uid=2031-99942-001"
    action: landing
    item_id: "2031-99942-001"
  - { url: "http://psycnet.apa.org/index.cfm?fa=search.searchResults&term=sleep", action: search, search_text: "sleep" }
  - { url: "https://psycnet.apa.org/PsycARTICLES/journal/zzz/9/4" }
  - { url: "http://psycnet.apa.org/journals/zzz/9/4/" }
  - { url: "https://psycnet.apa.org/api/request/record.exportRISFile" }
  - url: "https://psycnet.apa.org/doi/10.1037/pea0000942"
    action: landing
    item_id: "10.1037/pea0000942"
    doi: "10.1037/pea0000942"
    title_key: "pea"
  - { url: "https://psycnet.apa.org/PsycARTICLES/journal/pea/12/3", title_key: "pea" }
