name: Mintel
aliases: ["Mintel *"]
domains: [mintel.com, gnpd.com]
uses: Generic
ids: { case: lower }
rules:
  - { action: none, path: "^/(api|static|assets)/" }
  - { action: download, path: "^/((content/)?(report|insight)|databook|display)/(?<item>[^/]+)/download(/[^/]+)?/?$" }
  - { action: landing, host: '^store\.', path: "^/report/(?<item>[^/]+)/?$" }
  # A report's sections are one item.
  - action: view
    path: '^/(content/[a-z-]+|report|insight|trend|observation|databook)/(?<item>[\w-]+)(/[\w-]+){0,3}/?$'
  - { action: view, path: '^/display/(?<item>\d+)/?$' }
  - action: search
    path: "^/(content|home|reports?|insights?|trends?|databooks?)?/?$"
    query: { freetext: "." }
    text: freetext
  - { action: search, path: "^/(search|advanced[_-]search|homepages/search)(/results)?/?$", text: [freetext, q, query] }
  - action: view
    path: '^/(query/(?<query>\d+)|snapshots/(?<land>[a-z]+)/(?<id>\d+))(/[a-z-]+){0,3}/?$'
    item: ["query/{query}", "{land}/{id}"]
  # The older site wrote its parameters into the path.
  - { action: download, path: '^/(sinatra/\w+/)?(download|attachment)/(id=)?(?<item>\d+)([/&]|$)' }
  - { action: view, path: '^/sinatra/.*/(display/id=|recordpage/)(?<item>\d+)(&[^/]*)?/?$' }
  - { action: view, path: '^/sinatra/recordpage/(?<item>\d+)(/|$)' }
  - { action: search, path: '^/sinatra/(\w+/)?search(_results)?(/show[^/]*)?/?$' }
examples:
  - { url: "https://clients.mintel.com/api/search?freetext=pe" }
  - url: "https://clients.mintel.com/report/compost-uk-2031/download/pdf"
    action: download
    item_id: compost-uk-2031
  - { url: "https://store.mintel.com/report/uk-compost-market", action: landing, item_id: uk-compost-market }
  - url: "https://clients.mintel.com/content/report/compost-uk-2031?fromSearch=%3Ffreetext%3Dpeat"
    action: view
    item_id: compost-uk-2031
  - { url: "https://clients.mintel.com/report/compost-uk-2031/market-size", action: view, item_id: compost-uk-2031 }
  - { url: "https://data.mintel.com/databook/compost-uk-2031/question/Q1", action: view, item_id: compost-uk-2031 }
  - { url: "https://academic.mintel.com/display/42/", action: view, item_id: "42" }
  - { url: "https://clients.mintel.com/?contentType=Report&freetext=peat+free", action: search, search_text: peat free }
  - { url: "https://academic.mintel.com/search?q=peat", action: search, search_text: peat }
  - { url: "https://marketsizes.mintel.com/query/42/performance/market", action: view, item_id: "query/42" }
  - { url: "https://marketsizes.mintel.com/snapshots/IRL/42/performance/single", action: view, item_id: "irl/42" }
  - url: "https://academic.mintel.com/sinatra/oxygen_academic/attachment/id=42&seq=1"
    action: download
    item_id: "42"
  - url: "https://academic.mintel.com/sinatra/oxygen_academic/search_results/show&/display/id=41/display/id=42"
    action: view
    item_id: "42"
  - { url: "https://www.gnpd.com/sinatra/recordpage/42/", action: view, item_id: "42" }
  - { url: "https://academic.mintel.com/sinatra/oxygen_academic/search_results/show&/", action: search }
  - { url: "https://clients.mintel.com/" }
  - { url: "https://clients.mintel.com/content" }
  - { url: "https://academic.mintel.com/homepages/sector_overview/42/" }
