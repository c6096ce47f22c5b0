name: ACM Digital Library
aliases: [ACM, ACM DL, Association for Computing Machinery, ACM Open]
domains: [acm.org]
uses: Atypon
# Until 2020 an item was a number: the last part of its DOI.
rules:
  - { action: none, path: '^/citation\.cfm$', query: { picked: "^prox$" } } # the contents tab of an issue or a proceedings
  - { action: landing, path: '^/citation\.cfm$', query: { doid: '^(?<id>(\d+\.)?(?<item>\d+))$' }, doi: "10.1145/{id}" }
  - { action: landing, path: '^/citation\.cfm$', query: { id: '^(\d+\.)?(?<item>\d+)$' } }
  # The gateway redirects to a delivery host.
  - { action: view, path: '^/ft_gateway\.cfm$', query: { type: "^(html?|mp[34]|mov|wmv|flv)$" }, item: id }
  - { action: download, path: '^/ft_gateway\.cfm$', query: { id: '^(?<item>\d+)$' }, redirect: true }
  - { action: download, host: "^delivery", path: '^/10\.1145/\d+/(?<item>\d+)/.+\.(pdf|epub)$', leg: 2 }
  - { action: view, host: "^delivery", path: '^/10\.1145/\d+/(?<item>\d+)/[^/]+\.html?$' }
  - { action: download, host: '^portalparts\.', path: '^/\d+/(?<item>\d+)/[a-z]+/[^/]+\.pdf$' }
  - { action: search, path: '^/(results|advsearch)\.cfm$', text: query }
  - { action: landing, host: '^doi\.', path: '^/(?<doi>10\.\d+/.+)$' }
  # The magazines have sites of their own.
  - { action: view, path: '^/(detail|article|archive|featured)\.cfm$', query: '(^|&)a?id=(?<item>\d+)(&|$)' }
  - { action: download, path: '^/magazines/\d{4}/\d+/(?<item>\d+)(-[^/]*)?/pdf$' }
  - { action: landing, path: '^/magazines/\d{4}/\d+/(?<item>\d+)(-[^/]*)?/abstract$' }
  - { action: view, path: '^/magazines/\d{4}/\d+/(?<item>\d+)(-[^/]*)?(/fulltext)?/?$' }
  - {
      action: view,
      host: '^cacm\.',
      path: "^/(research|research-highlights|practice|opinion|news)/(?<item>[^/]+-[^/-]+)/?$",
    }
titles:
  from:
    - { host: '^portal\.', path: "^/(?<title_key>[a-z]+)/?$" }
examples:
  - url: "https://dl.acm.org/doi/pdf/10.1145/9000001.9000042"
    action: download
    item_id: 10.1145/9000001.9000042
    doi: 10.1145/9000001.9000042
  - url: "https://dl.acm.org/doi/fullHtml/10.1145/9000001.9000042"
    action: view
    item_id: 10.1145/9000001.9000042
    doi: 10.1145/9000001.9000042
  - { url: "https://dl.acm.org/doi/proceedings/10.1145/9000001", doi: 10.1145/9000001 }
  - { url: "http://dl.acm.org/citation.cfm?id=9000001&picked=prox" }
  - url: "http://dl.acm.org/citation.cfm?doid=9000001.9000042"
    action: landing
    item_id: "9000042"
    doi: 10.1145/9000001.9000042
  - { url: "http://portal.acm.org/citation.cfm?id=9000001.9000042&coll=DL", action: landing, item_id: "9000042" }
  - { url: "http://dl.acm.org/citation.cfm?id=J9042" }
  - { url: "http://dl.acm.org/ft_gateway.cfm?id=9000042&type=html", action: view, item_id: "9000042" }
  - { url: "http://dl.acm.org/ft_gateway.cfm?id=9000042&ftid=7&dwn=1", action: download, item_id: "9000042" }
  - url: "http://delivery.acm.org/10.1145/9010000/9000042/p7-moss.pdf?id=9000042"
    action: download
    item_id: "9000042"
  - { url: "http://delivery.acm.org/10.1145/9010000/9000042/p7-moss.html", action: view, item_id: "9000042" }
  - { url: "http://portalparts.acm.org/9010000/9000001/bm/backmatter.pdf", action: download, item_id: "9000001" }
  - { url: "http://dl.acm.org/results.cfm?query=moss+graphs", action: search, search_text: moss graphs }
  - url: "http://doi.acm.org/10.1145/9000001.9000042"
    action: landing
    item_id: 10.1145/9000001.9000042
    doi: 10.1145/9000001.9000042
  - { url: "https://queue.acm.org/detail.cfm?id=9000042", action: view, item_id: "9000042" }
  - { url: "https://cacm.acm.org/magazines/2019/4/900042-moss-graphs/pdf", action: download, item_id: "900042" }
  - { url: "https://cacm.acm.org/magazines/2019/4/900042-moss-graphs/abstract", action: landing, item_id: "900042" }
  - { url: "https://cacm.acm.org/magazines/2019/4/900042-moss-graphs/fulltext", action: view, item_id: "900042" }
  - { url: "https://cacm.acm.org/magazines/2019/4" }
  - { url: "https://cacm.acm.org/research/moss-graphs/", action: view, item_id: "moss-graphs" }
  - { url: "http://dl.acm.org/tab_citings.cfm?id=9000042" }
  - { url: "http://dl.acm.org/exportformats.cfm?id=9000042&expformat=bibtex" }
  - { url: "http://portal.acm.org/tpeat/", title_key: "tpeat" }
