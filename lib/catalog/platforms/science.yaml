name: Science (AAAS)
aliases:
  [
    Science,
    AAAS,
    Science Magazine,
    Science Journals,
    Science Classic,
    American Association for the Advancement of Science,
  ]
domains: [science.org, sciencemag.org]
# sciencemag.org was on HighWire until 2021.
uses: [Atypon, HighWire]
rules:
  - { action: view, path: "^/content/(article|blog-post)/(?<item>[^/]+)/?$" }
  # The newer site keeps its other pages under /content, where HighWire has articles.
  - { action: none, host: '(^|\.)science\.org$', path: "^/content/[a-z]" }
  - { action: view, path: '^/(news|careers)/\d{4}/\d\d/(?<item>[^/.]+)/?$' }
  - { action: view, host: '^news\.', path: '^/[a-z-]+/\d{4}/\d\d/(?<item>[^/.]+)(\.html)?$' }
  - { action: search, host: '^search\.', path: "^/$", query: { searchTerm: "." }, text: searchTerm }
titles:
  from:
    - { doi: '^10\.1126/(?<title_key>[a-z]+)\.' }
examples:
  - url: "https://www.science.org/doi/10.1126/science.zzz0042"
    action: view
    item_id: 10.1126/science.zzz0042
    doi: 10.1126/science.zzz0042
  - { url: "https://www.science.org/content/article/bog-moss-returns", action: view, item_id: "bog-moss-returns" }
  - { url: "https://www.science.org/content/page/about" }
  - { url: "https://www.science.org/toc/science/400/7042" }
  - { url: "https://www.sciencemag.org/news/2018/04/bog-moss-returns", action: view, item_id: "bog-moss-returns" }
  - { url: "http://news.sciencemag.org/biology/2014/04/bog-moss-returns", action: view, item_id: "bog-moss-returns" }
  - { url: "https://search.sciencemag.org/?searchTerm=bog%20moss", action: search, search_text: bog moss }
  - url: "https://www.science.org/doi/10.1126/sciadv.abn9951"
    action: view
    item_id: "10.1126/sciadv.abn9951"
    doi: "10.1126/sciadv.abn9951"
    title_key: "sciadv"
