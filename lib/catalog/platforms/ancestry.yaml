# Ancestry's sites for libraries.
family: Ancestry platform
rules:
  - action: landing
    path: '^/discoveryui-content/view/(?<record>\d+):(?<collection>\d+)$'
    item: "{collection}/{record}"
  - action: landing
    path: '^/search/collections/(?<collection>\d+)/records/(?<record>\d+)$'
    item: "{collection}/{record}"
  - action: landing
    path: '^/cgi-bin/sse\.dll$'
    query: { dbid: '(?<collection>\d+)', h: '(?<record>\d+)' }
    item: "{collection}/{record}"
  - action: view
    path: '^/(imageviewer/collections|interactive)/(?<collection>\d+)/(images/)?(?<image>[^/]+)$'
    item: "{collection}/{image}"
  # A search here is for a person, so its text is not kept.
  - { action: search, path: '^/(search(/(collections|categories)/[^/]+)?/?|cgi-bin/sse\.dll)$', query: "." }
examples:
  - { url: "https://www.ancestrylibrary.com/discoveryui-content/view/4200:42", action: landing, item_id: "42/4200" }
  - { url: "https://www.ancestrylibrary.com/search/collections/42/records/4200", action: landing, item_id: "42/4200" }
  - url: "https://www.ancestrylibrary.com/cgi-bin/sse.dll?indiv=1&dbid=42&h=4200"
    action: landing
    item_id: "42/4200"
  - url: "https://www.ancestrylibrary.com/imageviewer/collections/42/images/ab_004"
    action: view
    item_id: "42/ab_004"
  - { url: "https://www.ancestrylibrary.com/search/collections/42/?birth=1850", action: search }
