name: PubMed Central
domains: [pubmedcentral.gov]
hosts:
  - pmc.ncbi.nlm.nih.gov
  - www.pubmedcentral.nih.gov
  - pubmedcentral.nih.gov
  - { host: www.ncbi.nlm.nih.gov, path: "^/(labs/)?pmc(/|$)" }
  - { host: ncbi.nlm.nih.gov, path: "^/(labs/)?pmc(/|$)" }
  - { host: cdn.ncbi.nlm.nih.gov, path: "^/pmc/" }
ids:
  case: upper
  rewrite:
    - { from: '^(?<id>\d+)$', to: "PMC{id}" }
rules:
  - { action: landing, path: '^/((labs/)?pmc/)?articles/(?<item>(PMC)?\d+)/?$', query: { report: "^abstract$" } }
  - { action: view, path: '^/((labs/)?pmc/)?articles/(?<item>(PMC)?\d+)/?$' }
  - action: download
    path: '^/((labs/)?pmc/)?articles/(instance/)?(?<item>(PMC)?\d+)/((pdf|epub)(/[^/]*)?|bin/[^/]+\.pdf)$'
  - { action: view, path: '^/(pmc/)?articles/(pmid/\d+|mid/[a-z]+\d+|doi/(?<doi>10\.\d+/.+))/?$', item: [] }
  - { action: search, path: "^/(pmc/?)?$", query: { term: . }, text: term }
  - { action: search, path: "^/(pmc/)?(search|advanced)/?$", text: term }
  - { action: view, path: '^/articlerender\.fcgi$', item: artid }
  - { action: download, path: '^/picrender\.fcgi$', query: { blobtype: "^pdf$" }, item: artid }
  - { action: download, host: '^cdn\.', path: '^/pmc/blobs/.+\.pdf$', leg: 2 }
examples:
  - url: "https://www.ncbi.nlm.nih.gov/pmc/articles/PMC99900042/?report=abstract"
    action: landing
    item_id: "PMC99900042"
  - { url: "https://pmc.ncbi.nlm.nih.gov/articles/PMC99900042/", action: view, item_id: "PMC99900042" }
  - url: "https://www.ncbi.nlm.nih.gov/pmc/articles/PMC99900042/pdf/main.pdf"
    action: download
    item_id: "PMC99900042"
  - url: "https://pmc.ncbi.nlm.nih.gov/articles/instance/99900042/bin/notes.pdf"
    action: download
    item_id: "PMC99900042"
  - { url: "https://www.ncbi.nlm.nih.gov/pmc/articles/pmid/99900042/", action: view }
  - { url: "https://www.ncbi.nlm.nih.gov/pmc/?term=gout+diet", action: search, search_text: "gout diet" }
  - { url: "https://pmc.ncbi.nlm.nih.gov/search/?term=gout", action: search, search_text: "gout" }
  - { url: "http://www.pubmedcentral.nih.gov/articlerender.fcgi?artid=999042", action: view, item_id: "PMC999042" }
  - url: "http://www.pubmedcentral.nih.gov/picrender.fcgi?artid=999042&blobtype=pdf"
    action: download
    item_id: "PMC999042"
  - { url: "https://pmc.ncbi.nlm.nih.gov/articles/PMC99900042/figure/F1/" }
  - { url: "https://www.ncbi.nlm.nih.gov/pmc/issues/99942/" }
  - { url: "https://www.ncbi.nlm.nih.gov/pmc/journals/9942/" }
  - { url: "https://cdn.ncbi.nlm.nih.gov/pmc/blobs/0a0b/9990042/0c0d/moss.pdf", action: download }
