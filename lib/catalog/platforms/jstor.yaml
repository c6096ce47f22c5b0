name: JSTOR
aliases: ["JSTOR *"]
vendors: [ITHAKA]
domains: [jstor.org]
ids:
  case: lower
  # JSTOR's own DOIs are its stable ids behind a prefix.
  rewrite:
    - { from: '^10\.2307/(?<id>.+)$', to: "{id}" }
rules:
  - { action: search, path: "^/action/do(Basic|Advanced|Image)Search", text: [Query, q0, q1] }
  # A first download is answered with the terms of use, which then lead to the file.
  - action: download
    path: '^/stable/(pdf/|pdfplus/)?((?<doi>10\.\d+/.+)|(?<item>[^/]+))\.pdf$'
    query: { acceptTC: "" }
    leg: 2
  - action: download
    path: '^/stable/(pdf|pdfplus)/((?<doi>10\.\d+/.+)|(?<item>[^/]+))\.pdf$'
  - { action: download, path: '^/stable/((?<doi>10\.\d+/.+)|(?<item>[^/]+))\.pdf$' }
  # An id that starts with i or e is an issue's table of contents.
  - { action: none, path: '^/stable/((?<doi>10\.2307/[ie]\d+)|[ie]\d+)/?$', item: [] }
  - { action: none, path: '^/stable/(?<doi>10\.\d+/[^/]+\.issue-[^/]+)/?$', item: [] }
  # A book's id is j.ctt and a code; its chapters add a number. Some publishers' books go by their ISBN.
  - action: none
    path: '^/stable/((?<doi>10\.\d+/(j\.ct[tv]\w+|jj\.\d+|97[89]\d{10}(_[a-z-]+)?|[a-z]{4}\d{5}))|j\.ct[tv]\w+|jj\.\d+)/?$'
    item: []
  - action: landing
    path: '^/(discover|pss|stable/(info|select))/((?<doi>10\.\d+/.+)|(?<item>[^/]+))/?$'
  # The item's page shows its scanned pages or its text to a subscriber.
  - action: view
    path: '^/stable/(view/|full/)?((?<doi>10\.\d+/.+)|(?<item>[a-z.]*\d[^/]*))/?$'
  - {
      action: search,
      path: "^/action/(showAdvancedSearch|showBasicSearch|do(Basic|Advanced)Results)$",
      text: [Query, q0],
    }
furtherPages:
  # The empty forms.
  - { path: "^/action/show(Advanced|Basic)Search$" }
titles:
  from:
    - { path: "^/journal/(?<title_key>[^/]+)" }
    - { path: "^/action/showPublication$", query: { journalCode: "^(?<title_key>.+)$" } }
    - { path: '^/journals/(?<issn>\d{7}[\dx])\.html$' }
    - { path: '^/stable/([a-z]+/)?(10\.2307/)?(?<title_key>j\.ctt?v?[a-z0-9]+)([./]|$)' }
    - { path: '^/stable/([a-z]+/)?10\.\d+/(?<title_key>[a-z]{2,}(\d{4})?)\.\d+\.(\d|issue)' }
  keys:
    view: view
examples:
  - {
      url: "https://www.jstor.org/action/doBasicSearch?Query=tidal+mills&so=rel",
      action: search,
      search_text: tidal mills,
    }
  - {
      url: "https://www.jstor.org/action/doAdvancedSearch?q0=salt+roads&f0=all&q1=",
      action: search,
      search_text: salt roads,
    }
  - { url: "https://www.jstor.org/stable/pdf/1234567.pdf?refreqid=a1", action: download, item_id: "1234567" }
  - {
      url: "http://www.jstor.org/stable/pdfplus/10.2307/1234567.pdf",
      action: download,
      item_id: "1234567",
      doi: 10.2307/1234567,
    }
  - {
      url: "https://www.jstor.org/stable/pdf/10.1086/600001.pdf",
      action: download,
      item_id: 10.1086/600001,
      doi: 10.1086/600001,
    }
  - { url: "https://www.jstor.org/stable/1234567.pdf", action: download, item_id: "1234567" }
  - { url: "https://www.jstor.org/stable/i40000123" }
  - { url: "https://www.jstor.org/stable/10.1525/tide.2031.9.issue-2", doi: 10.1525/tide.2031.9.issue-2 }
  - { url: "https://www.jstor.org/stable/10.7591/9781500000042", doi: 10.7591/9781500000042 }
  - { url: "https://www.jstor.org/stable/jj.900042" }
  - { url: "https://www.jstor.org/stable/j.ctt1abc23" }
  - { url: "https://www.jstor.org/stable/j.ctt1abc23.7", action: view, item_id: j.ctt1abc23.7 }
  - {
      url: "http://www.jstor.org/discover/10.2307/1234567?uid=2",
      action: landing,
      item_id: "1234567",
      doi: 10.2307/1234567,
    }
  - { url: "http://www.jstor.org/stable/info/1234567", action: landing, item_id: "1234567" }
  - { url: "https://www.jstor.org/stable/1234567?seq=3", action: view, item_id: "1234567" }
  - { url: "https://www.jstor.org/stable/10.1086/600001", action: view, item_id: 10.1086/600001, doi: 10.1086/600001 }
  - { url: "https://www.jstor.org/journal/jtidalstud" }
  - { url: "http://www.jstor.org/action/showPublication?journalCode=jtidalstud" }
  - { url: "https://www.jstor.org/" }
  - { url: "https://www.jstor.org/stable/get_image/1234567?path=abc" }
  - { url: "https://www.jstor.org/citation/ris/1234567" }
  - { url: "https://www.jstor.org/action/showAdvancedSearch", action: search }
  - { url: "https://www.jstor.org/stable/pdf/1234567.pdf?acceptTC=true", action: download, item_id: "1234567" }
  - { url: "https://www.jstor.org/journal/peatstud", title_key: "peatstud" }
  - { url: "http://www.jstor.org/action/showPublication?journalCode=peatstud", title_key: "peatstud" }
  - { url: "http://www.jstor.org/journals/12345679.html", issn: 1234-5679 }
  - url: "https://www.jstor.org/stable/j.ctt9zz99x.2"
    action: view
    item_id: "j.ctt9zz99x.2"
    title_key: "j.ctt9zz99x"
  - url: "https://www.jstor.org/stable/10.5555/peatstud.43.1.0006"
    action: view
    item_id: "10.5555/peatstud.43.1.0006"
    doi: "10.5555/peatstud.43.1.0006"
    title_key: "peatstud"
  - { url: "https://www.jstor.org/stable/690326", action: view, item_id: "690326", title_key: null }
  - { url: "https://www.jstor.org/journal/view", title_key: "view" }
