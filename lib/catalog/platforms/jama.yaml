name: JAMA Network
aliases: [JAMA, Journal of the American Medical Association]
vendors: [AMA, American Medical Association]
domains: [jamanetwork.com]
hosts: [jama.ama-assn.org, "arch*.ama-assn.org", ama.silverchair-cdn.com]
# The journals were on HighWire until 2012.
uses: [Silverchair, HighWire]
rules:
  - { action: view, path: '^/(journals|channels)/[^/]+/(fullarticle|article)/(?<item>\d+)(/[^/]*)?$' }
  - { action: landing, path: '^/(journals|channels)/[^/]+/article-abstract/(?<item>\d+)(/[^/]*)?$' }
  - { action: download, path: '^/(journals|channels)/[^/]+/articlepdf/(?<item>\d+)(/[^/]*)?$', redirect: true }
  - { action: view, path: '^/(journals|channels)/[^/]+/(fullarticle|article-abstract)/(?<doi>10\.\d+/.+)$' }
examples:
  - { url: "https://jamanetwork.com/journals/jama/fullarticle/2900042", action: view, item_id: "2900042" }
  - { url: "https://jamanetwork.com/journals/jama/article-abstract/2900042", action: landing, item_id: "2900042" }
  - url: "https://jamanetwork.com/journals/jama/articlepdf/2900042/jama_moss_2031.pdf"
    action: download
    item_id: "2900042"
  - url: "https://jamanetwork.com/journals/jama/fullarticle/10.1001/jama.2031.42"
    action: view
    item_id: "10.1001/jama.2031.42"
    doi: "10.1001/jama.2031.42"
  - { url: "https://jamanetwork.com/journals/jama/issue/401/2" }
  - { url: "https://jamanetwork.com/journals/jama/currentissue" }
  - { url: "https://jamanetwork.com/searchresults?q=gout", action: search, search_text: gout }
