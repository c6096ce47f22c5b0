name: Financial Times
aliases: [FT, FT.com]
domains: [ft.com]
uses: Generic
ids: { case: lower }
rules:
  - { action: view, path: "^/(content|video)/(?<item>[0-9a-f-]{36})/?$" }
  - { action: search, path: "^/(search(/advanced)?|data/search)/?$", text: [q, queryText, query] }
  # Older addresses have the same id, sometimes with options after a comma.
  - { action: view, path: '^/(intl/)?cms/(s/)?(\d/)?(?<item>[0-9a-f-]{36})(,[^/]*)?(\.html)?$' }
  - { action: download, path: '^/(intl/)?cms/(s/)?(\d/)?(?<item>[0-9a-f-]{36})\.pdf$' }
  - action: view
    host: '^(blogs|ftalphaville)\.ft\.com$'
    path: '^/(?<item>([a-z-]+/)?\d{4}/\d\d/\d\d/(\d+/)?[^/.]+)/?$'
  - { action: view, host: '^video\.ft\.com$', path: '^/(v/)?(?<item>\d{6,})(/|$)' }
  - { action: landing, path: "^/(data/[a-z]+/tearsheet|research/markets/tearsheets)/[a-z-]+$", item: s }
examples:
  - url: "https://www.ft.com/content/0a1b2c3d-0000-4000-8000-00000000abcd"
    action: view
    item_id: "0a1b2c3d-0000-4000-8000-00000000abcd"
  - url: "https://www.ft.com/video/0a1b2c3d-0000-4000-8000-00000000abcd"
    action: view
    item_id: "0a1b2c3d-0000-4000-8000-00000000abcd"
  - { url: "https://www.ft.com/search?q=peat+fires", action: search, search_text: peat fires }
  - { url: "http://search.ft.com/search?queryText=peat", action: search, search_text: peat }
  - url: "http://www.ft.com/intl/cms/s/2/0a1b2c3d-0000-4000-8000-00000000abcd,Authorised=false.html"
    action: view
    item_id: "0a1b2c3d-0000-4000-8000-00000000abcd"
  - url: "http://media.ft.com/cms/0a1b2c3d-0000-4000-8000-00000000abcd.pdf"
    action: download
    item_id: "0a1b2c3d-0000-4000-8000-00000000abcd"
  - { url: "http://blogs.ft.com/bogs/2014/03/04/peat-prices/", action: view, item_id: "bogs/2014/03/04/peat-prices" }
  - { url: "http://video.ft.com/4200000042/Peat-prices/markets", action: view, item_id: "4200000042" }
  - { url: "https://markets.ft.com/data/equities/tearsheet/summary?s=PEAT:LSE", action: landing, item_id: "peat:lse" }
  - { url: "https://www.ft.com/" }
  - { url: "https://www.ft.com/companies/energy" }
  - { url: "https://www.ft.com/stream/0a1b2c3d-0000-4000-8000-00000000abcd" }
  - { url: "https://www.ft.com/search-api/suggestions?partial=pe" }
  - { url: "https://www.ft.com/__origami/service/image/v2/images/raw/0a1b2c3d-0000-4000-8000-00000000abcd" }
  - { url: "https://markets.ft.com/data/chartapi/series" }
