name: PLOS
domains:
  [
    plos.org,
    plosone.org,
    plosbiology.org,
    plosmedicine.org,
    plosgenetics.org,
    plospathogens.org,
    ploscompbiol.org,
    plosntds.org,
  ]
rules:
  - { action: view, path: '^/\w+/article$', doi: id }
  - {
      action: download,
      path: '^/\w+/article/(file|asset)$',
      query: '(^|&)(type=printable|id=[^&]+\.pdf)(&|$)',
      doi: id,
      redirect: true,
    }
  - { action: view, path: '^/article/info:doi/(?<doi>10\.\d+/[^/]+)$' }
  - {
      action: download,
      path: '^/article/fetchObject(Attachment)?\.action$',
      query: { representation: "^PDF$" },
      doi: uri,
    }
  - { action: search, path: '^/(\w+/)?search(/(simple|advanced))?$', text: [q, query, unformattedQuery] }
titles:
  from:
    - { path: "^/(?<title_key>plos[a-z]+|climate|water|digitalhealth|globalpublichealth)(/|$)" }
    - { doi: '^10\.1371/journal\.(?<title_key>p[a-z]{3})\.' }
  keys:
    pone: plosone
    pbio: plosbiology
    pmed: plosmedicine
    pgen: plosgenetics
    pcbi: ploscompbiol
    ppat: plospathogens
    pntd: plosntds
examples:
  - {
      url: "https://journals.plos.org/plosone/article?id=10.1371/journal.pone.9900042",
      action: view,
      item_id: "10.1371/journal.pone.9900042",
      doi: "10.1371/journal.pone.9900042",
    }
  - {
      url: "https://journals.plos.org/plosone/article/file?id=10.1371/journal.pone.9900042&type=printable",
      action: download,
      item_id: "10.1371/journal.pone.9900042",
      doi: "10.1371/journal.pone.9900042",
    }
  - {
      url: "http://www.plosone.org/article/info%3Adoi%2F10.1371%2Fjournal.pone.9900042",
      action: view,
      item_id: "10.1371/journal.pone.9900042",
      doi: "10.1371/journal.pone.9900042",
    }
  - {
      url: "http://www.plosone.org/article/fetchObject.action?uri=info:doi/10.1371/journal.pone.9900042&representation=PDF",
      action: download,
      item_id: "10.1371/journal.pone.9900042",
      doi: "10.1371/journal.pone.9900042",
    }
  - { url: "https://journals.plos.org/plosone/search?q=moss", action: search, search_text: "moss" }
  - { url: "https://journals.plos.org/plosone/article/figure/image?id=10.1371/journal.pone.9900042.g001" }
  - { url: "https://journals.plos.org/plosone/", title_key: "plosone" }
  - url: "http://www.plosone.org/article/info:doi/10.1371/journal.pone.0099942"
    action: view
    item_id: "10.1371/journal.pone.0099942"
    doi: "10.1371/journal.pone.0099942"
    title_key: "plosone"
