name: Knovel
aliases: [Knovel Library]
vendors: [Elsevier]
domains: [knovel.com]
rules:
  - { action: view, path: '^/(web/view/\w+/show\.v|hotlink/(pdf|khtml|itble))/(rcid:\w+/)?c?id:(?<item>kt\w+)(/|$)' }
  - { action: view, path: '^/kn/resources/(?<item>kt\w+)/kp\w+/\w+(/[^/]*)?$' }
  - { action: search, path: '^/(web/search\.v|kn/search)$', text: [q, query] }
examples:
  - {
      url: "https://app.knovel.com/web/view/khtml/show.v/rcid:kpMOSS0001/cid:kt00MOSS42/viewerType:khtml",
      action: view,
      item_id: "kt00MOSS42",
    }
  - { url: "https://app.knovel.com/kn/resources/kt00MOSS42/kpMOSS0001/pdf/moss", action: view, item_id: "kt00MOSS42" }
  - { url: "https://app.knovel.com/web/search.v?q=peat+density", action: search, search_text: "peat density" }
  - { url: "https://app.knovel.com/web/toc.v/cid:kpMOSS0001/viewerType:toc" }
