name: Nature
aliases:
  [
    nature.com,
    Springer Nature,
    Nature Journals,
    Nature Portfolio,
    Nature Publishing Group,
    NPG,
    Nature Research,
    Nature Reviews,
    Nature Archive,
  ]
vendors: [Springer]
domains: [nature.com, natureprotocols.com]
ids:
  case: lower
  # The older site added an `a` to some journals' ids: onc201341a is now onc201341.
  rewrite:
    - { from: '^(?<id>[a-z]+(19|20)\d{3,6})a$', to: "{id}" }
  # Only ids that are known to be the whole end of the DOI. That of onc201341 is onc.2013.41.
  dois:
    - { from: '^(?<id>s41599-[\d-]+[a-z]?)$', to: "10.1057/{id}" }
    - from: '^(?<id>[sd]4\d{4}-[\d-]+[a-z]?|(nature|ncomms|srep)\d+|n[a-z]+\d{1,4}|n[a-z]+\.[\d.]+|\d{6,7}[a-z]\d?)$'
      to: "10.1038/{id}"
rules:
  - { action: download, path: '^/articles/(?<item>[^/]+?)(_reference)?\.(pdf|epub)$' }
  - { action: download, path: '^/original/magazine-assets/(?<item>[^/]+)/[^/]+\.pdf$' }
  # The reader that shows an article's pages without handing over its file.
  - { action: view, path: '^/articles/(?<item>[^/]+)\.epdf$' }
  # A citation, in place of the article.
  - { action: none, path: '^/articles/[^/]+\.(ris|bib|xml)$' }
  - { action: view, path: '^/articles/(?<item>[^/]*\d[^/]*)$' }
  - { action: search, path: "^/search(/advanced|/adv_search)?/?$", text: [q, title, author] }

  # The older site: /JOURNAL/journal/VOLUME/ISSUE/KIND/ID, or a date in place of the volume and the issue.
  - { action: download, path: '^/[a-z-]+/(journal/[^/]+/[^/]+|([a-z]+/)?\d{4}/\d+(/[^/]+)?)/pdf/(?<item>[^/]+)\.pdf$' }
  - {
      action: view,
      path: '^/[a-z-]+/(journal/[^/]+/[^/]+|([a-z]+/)?\d{4}/\d+(/[^/]+)?)/full/(?<item>[^/]+?)(_fs|_r)?\.html$',
    }
  - { action: landing, path: '^/[a-z-]+/journal/[^/]+/[^/]+/(abs|execsumm)/(?<item>[^/]+?)(_fs)?\.html$' }
  # A supplement's name is its article's id and a suffix.
  - action: download
    path: '^/[a-z-]+/(journal/[^/]+/[^/]+|([a-z]+/)?\d{4}/\d+(/[^/]+)?)/extref/(?<item>[^/]+?)([-_]?[sx]\d{1,2})?\.pdf$'
  - { action: landing, path: '^/[a-z-]+/journal/[^/]+/[^/]+/suppinfo/(?<item>[^/]+?)(_?s\d{1,2})?\.html$' }
  # This page sends the reader on to the article.
  - { action: none, path: '^/doifinder/(?<doi>10\.\d+/.+)$', item: [] }
  - { action: view, path: '^/news/[^/]+-(?<item>1\.\d+)$' }
  - { action: download, path: '^/polopoly_fs/.+/pdf/(?<item>[^/]+)\.pdf$' }
  - { action: search, path: "^/search/executeSearch$", text: [sp-q, sp-q-2, sp-q-3] }
  - { action: view, path: '^/(scitable/topicpage|protocolexchange/protocols)/(?<item>[^/]*\d)/?$' }

  # Guides for authors, forms and advertisers' rates.
  - { action: none, path: '/(gta|[a-z]+[_-]gta)\.pdf$|^/(documents|authors|advertising|licenceforms)/' }

  # The Nano database.
  - { action: landing, host: '^nano\.', path: "^/(nano/(?<item>[^/]+)|related-nanoobject-summary)$", doi: doi }
  - { action: view, path: '^/articles/(doi:)?(?<doi>10\.1038/(?<item>[^/]+?))(\.epdf)?$' }
  # A figure's or a table's own page.
  - { action: landing, path: '^/articles/(?<item>[^/]+)/(figures|tables)/\d+$' }
furtherPages:
  - { query: { pag-end: '^([2-9]|[1-9]\d+)$' } }
  # The empty form, which may name a journal.
  - { path: "^/search/adv_search/?$" }
titles:
  from:
    - { item: '^[sd](?<title_key>4\d{4})-' }
    # Nature's own older articles are named by volume and page.
    - { host: '(^|\.)(?<title_key>nature)\.com$', item: '^(\d{4,6}[a-z]\d?|35\d{6})$' }
    - { host: '^(www\.|npg\.|origin\.)?nature\.com$', path: "^/(?<title_key>[a-z][a-z0-9-]*)(/|$)" }
    - { host: '^(www\.)?nature\.', item: '^(sj\.)?(?<title_key>[a-z]+)[.-]?\d[\w.-]*$' }
  keys:
    advertising: null
    common: null
    documents: null
    figure: null
    foxtrot: null
    images: null
    includes: null
    info: null
    libraries: null
    licenceforms: null
    my-account: null
    nams: null
    nano: null
    naturecareers: null
    natureevents: null
    naturejobs: null
    openurl: null
    original: null
    platform: null
    protocolexchange: null
    register: null
    scitable: null
    siteindex: null
    store: null
    subjects: null
    uidfinder: null
    view: null
    webcasts: null
    news: nature
examples:
  - { url: "https://www.nature.com/articles/onc203142/tables/2", action: landing, item_id: onc203142 }
  - {
      url: "http://www.nature.com/articles/doi:10.1038/nature00042.epdf",
      action: view,
      item_id: nature00042,
      doi: 10.1038/nature00042,
    }
  - {
      url: "https://www.nature.com/articles/s41586-031-00042-x.pdf",
      action: download,
      item_id: s41586-031-00042-x,
      doi: 10.1038/s41586-031-00042-x,
    }
  - url: "https://www.nature.com/articles/s41586-031-00042-x.epdf?sharing_token=REDACTED"
    action: view
    item_id: "s41586-031-00042-x"
    doi: "10.1038/s41586-031-00042-x"
  - {
      url: "https://www.nature.com/articles/s41586-031-00042-x?fromPaywallRec=true",
      action: view,
      item_id: s41586-031-00042-x,
      doi: 10.1038/s41586-031-00042-x,
    }
  - {
      url: "https://www.nature.com/articles/s41599-031-00042-1",
      action: view,
      item_id: s41599-031-00042-1,
      doi: 10.1057/s41599-031-00042-1,
    }
  - { url: "https://www.nature.com/articles/onc2009999", action: view, item_id: onc2009999 }
  - { url: "https://www.nature.com/search?q=octopus+sleep&journal=", action: search, search_text: octopus sleep }
  - { url: "https://www.nature.com/nature/volumes/700/issues/9001" }
  - { url: "http://www.nature.com/onc/journal/v9/n1/pdf/onc2009999a.pdf", action: download, item_id: onc2009999 }
  - {
      url: "http://www.nature.com/srep/2012/120101/srep99942/pdf/srep99942.pdf",
      action: download,
      item_id: srep99942,
      doi: 10.1038/srep99942,
    }
  - {
      url: "http://www.nature.com/neuro/journal/vaop/ncurrent/full/nn.9942.html",
      action: view,
      item_id: nn.9942,
      doi: 10.1038/nn.9942,
    }
  - {
      url: "http://www.nature.com/nature/journal/v1/n2/abs/999042a0.html",
      action: landing,
      item_id: 999042a0,
      doi: 10.1038/999042a0,
    }
  - { url: "http://www.nature.com/ncb/journal/v99/n2/index.html" }
  - { url: "http://www.nature.com/ncb/current_issue.html" }
  - { url: "http://www.nature.com/news/octopuses-nap-1.99942", action: view, item_id: "1.99942" }
  - {
      url: "http://www.nature.com/polopoly_fs/1.99942!/menu/main/pdf/999042a.pdf",
      action: download,
      item_id: 999042a,
      doi: 10.1038/999042a,
    }
  - { url: "http://www.nature.com/search/executeSearch?sp-q-1=NCB&sp-q=octopus", action: search, search_text: octopus }
  - { url: "https://www.nature.com/" }
  - { url: "https://www.nature.com/ncomms/" }
  - { url: "http://www.nature.com/ncb/journal/v99/n2/fig_tab/ncb9942_F1.html" }
  - { url: "https://www.nature.com/search/advanced", action: search }
  - url: "http://www.nature.com/ncb/journal/v99/n2/extref/ncb9942-s1.pdf"
    action: download
    item_id: "ncb9942"
    doi: "10.1038/ncb9942"
  - url: "http://www.nature.com/ncb/journal/v99/n2/suppinfo/ncb9942_S1.html"
    action: landing
    item_id: "ncb9942"
    doi: "10.1038/ncb9942"
  - { url: "http://www.nature.com/doifinder/10.1038/ncb9942", doi: "10.1038/ncb9942" }
  - url: "https://www.nature.com/scitable/topicpage/octopus-sleep-99942/"
    action: view
    item_id: "octopus-sleep-99942"
  - { url: "https://nano.nature.com/nano/GR-M99942", action: landing, item_id: "gr-m99942" }
  - url: "https://nano.nature.com/related-nanoobject-summary?doi=10.5555/42"
    action: landing
    item_id: "10.5555/42"
    doi: "10.5555/42"
  - { url: "http://www.nature.com/view/api/session.html?callback=a" }
  - { url: "http://www.nature.com/ncb/pdf/gta.pdf" }
  - { url: "https://www.nature.com/articles/s41586-031-00042-x.ris" }
  - url: "https://media.nature.com/original/magazine-assets/d41586-031-00042-1/d41586-031-00042-1.pdf"
    action: download
    item_id: "d41586-031-00042-1"
    doi: "10.1038/d41586-031-00042-1"
  - url: "https://www.nature.com/articles/s41999-031-00042-x"
    action: view
    item_id: "s41999-031-00042-x"
    doi: "10.1038/s41999-031-00042-x"
    title_key: "41999"
  - url: "https://www.nature.com/articles/993460a"
    action: view
    item_id: "993460a"
    doi: "10.1038/993460a"
    title_key: "nature"
  - url: "http://www.nature.com/npeat/journal/v4/n4/full/npeat42.html"
    action: view
    item_id: "npeat42"
    doi: "10.1038/npeat42"
    title_key: "npeat"
  - { url: "https://www.nature.com/npeat/", title_key: "npeat" }
  - { url: "https://www.nature.com/subjects/peat", title_key: null }
  - url: "https://www.nature.com/articles/npeat.2031.71.pdf"
    action: download
    item_id: "npeat.2031.71"
    doi: "10.1038/npeat.2031.71"
    title_key: "npeat"
