name: Taylor & Francis Online
aliases:
  [
    Taylor & Francis,
    T&F,
    TandF,
    tandfonline,
    Informaworld,
    Routledge Journals,
    SSH Library,
    Social Science & Humanities Library,
    Taylor & Francis S&T Library,
    Taylor & Francis Science & Technology Library,
    Taylor & Francis Medical Library,
  ]
vendors: [Informa, Routledge]
domains: [tandfonline.com, informaworld.com, informahealthcare.com]
uses: Atypon
# Informaworld, until 2011, put its parameters in the path. An article's id starts with "a".
rules:
  - { action: landing, path: '^/smpp/content~([^~]*~){0,4}content=a(?<item>\d+)' }
  - { action: view, path: '^/smpp/section~([^~]*~){0,4}content=a(?<item>\d+)' }
  - { action: download, host: '^pdfserve\.', path: '^/\d+_\d*_(?<item>\d+)\.pdf$' }
  - { action: search, path: "^/smpp/(quick)?search(~|$)", text: quickterm }
titles:
  from:
    - { path: "^/openurl$", query: { stitle: '^(?<title_key>\w+)$' } }
examples:
  - url: "https://www.tandfonline.com/doi/pdf/10.1080/12345678.2031.42"
    action: download
    item_id: 10.1080/12345678.2031.42
    doi: 10.1080/12345678.2031.42
  - { url: "http://www.informaworld.com/smpp/content~db=all~content=a900000042", action: landing, item_id: "900000042" }
  - url: "http://www.informaworld.com/smpp/section~content=a900000042~fulltext=1"
    action: view
    item_id: "900000042"
  - { url: "http://pdfserve.informaworld.com/1234_5678_900000042.pdf", action: download, item_id: "900000042" }
  - { url: "http://www.informaworld.com/smpp/quicksearch~db=all?quickterm=moss", action: search, search_text: moss }
  - { url: "http://www.informaworld.com/smpp/title~content=t700000042" }
  - { url: "https://www.tandfonline.com/openurl?genre=journal&stitle=tpea20", title_key: "tpea20" }
