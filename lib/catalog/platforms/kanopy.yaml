name: Kanopy
aliases: ["Kanopy *"]
domains: [kanopy.com, kanopystreaming.com, kanopystreaming.com.au, kanopy.com.au]
ids: { case: lower }
rules:
  # Once the site is open, these calls are the only trace of a search or a play. A play names its film in the body.
  - { action: search, path: "^/kapi/search/videos/?$", text: query }
  - { action: view, path: "^/kapi/plays/?$" }
  - { action: none, path: "^/(kapi|api|ajax|sites)/" }
  - { action: view, path: '^/([a-z]{2}/)?([\w-]+/)?watch/(video/)?(\d+/)?(?<item>[\w-]+)/?$' }
  - action: landing
    host: '^(www\.)?kanopy\.com$'
    path: '^/([a-z]{2}/)?([\w-]+/)?(video|product)/(\d+/)?(?<item>[\w-]+)/?$'
  # On a library's own host, a film's page held its player.
  - { action: view, path: "^/(video|product|embed|node)/(?<item>[^/]+)/?$" }
  - { action: search, path: '^/([a-z]{2}/)?([\w-]+/)?(search|s)/?$', text: [query, q] }
  - { action: landing, path: "^/(video|product|node)/(?<item>[^/]+)/preview/?$" }
examples:
  - { url: "https://www.kanopy.com/kapi/search/videos?query=peat+bogs&page=0", action: search, search_text: peat bogs }
  - { url: "https://www.kanopy.com/kapi/plays", action: view }
  - { url: "https://www.kanopy.com/kapi/videos/42" }
  - { url: "https://www.kanopy.com/kapi/search?query=pe" }
  - { url: "https://www.kanopy.com/en/marshu/watch/video/42", action: view, item_id: "42" }
  - { url: "https://www.kanopy.com/en/marshu/watch/video/41/42", action: view, item_id: "42" }
  - { url: "https://www.kanopy.com/en/marshu/video/42", action: landing, item_id: "42" }
  - { url: "https://www.kanopy.com/product/cutting-peat", action: landing, item_id: cutting-peat }
  - { url: "https://marshu.kanopystreaming.com/video/cutting-peat", action: view, item_id: cutting-peat }
  - { url: "https://www.kanopy.com/en/marshu/search?query=peat", action: search, search_text: peat }
  - { url: "https://marshu.kanopy.com/s?query=peat", action: search, search_text: peat }
  - { url: "https://www.kanopy.com/en/marshu" }
  - { url: "https://www.kanopy.com/en/marshu/category/42" }
  - { url: "https://marshu.kanopy.com/catalog/documentaries" }
  - { url: "https://marshu.kanopystreaming.com/node/42/preview", action: landing, item_id: "42" }
