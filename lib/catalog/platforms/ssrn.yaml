name: SSRN
domains: [ssrn.com]
rules:
  - { action: landing, path: '^/sol3/papers\.cfm$', item: [abstract_id, abstractid] }
  - { action: landing, path: '^/abstract=(?<item>\d+)$' }
  - { action: download, path: '^/sol3/Delivery\.cfm(/|$)', item: [abstractid, abstract_id], redirect: true }
  # The file that the link redirects to does not always name the paper.
  - { action: download, host: '^download\.', path: '/ssrn_id(?<item>\d+)_[^/]*\.pdf$', leg: 2 }
  - { action: download, host: '^download\.', path: '\.pdf$', leg: 2 }
  - {
      action: search,
      path: '^/(sol3/(results|DisplayAbstractSearch)\.cfm|searchresults\.cfm)$',
      text: [term, txtKey_Words],
    }
examples:
  - { url: "https://papers.ssrn.com/sol3/papers.cfm?abstract_id=9000042", action: landing, item_id: "9000042" }
  - { url: "https://ssrn.com/abstract=9000042", action: landing, item_id: "9000042" }
  - {
      url: "https://papers.ssrn.com/sol3/Delivery.cfm/SSRN_ID9000042_code1.pdf?abstractid=9000042&mirid=1",
      action: download,
      item_id: "9000042",
    }
  - { url: "https://papers.ssrn.com/searchresults.cfm?term=peat+bonds", action: search, search_text: "peat bonds" }
  - { url: "https://papers.ssrn.com/sol3/cf_dev/AbsByAuth.cfm?per_id=42" }
  - { url: "https://download.ssrn.com/31/01/01/ssrn_id9000042_code1.pdf", action: download, item_id: "9000042" }
  - { url: "https://download.ssrn.com/31/01/01/peat.pdf", action: download }
