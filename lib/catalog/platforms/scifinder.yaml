name: SciFinder
aliases: [SciFinder-n, SciFinder Scholar, Chemical Abstracts]
vendors: [CAS, Chemical Abstracts Service, ACS]
hosts: [scifinder.cas.org, scifinder-n.cas.org, origin-scifinder.cas.org, "*.scifinder.cas.org", sso.cas.org]
index: true
rules:
  # The site is one page. Queries stay on the server, which names each result set by an id.
  - { action: search, path: "^/internal/api/scifinderResults/[0-9a-f]+/?$" }
  - { action: search, path: '^/search(/[a-z]+/[0-9a-f]+(/\d+)?)?/?$' }
  # That id is the result set's, so it is no item's.
  - { action: landing, path: "^/searchDetail/[a-z]+/[0-9a-f]+(/[a-z]+)?/?$" }
  - { action: landing, path: "^/navigate/?$", query: { uriForDetails: "^(?<item>.+)$" } }
  - { action: landing, path: "^/patent-viewer/?$", item: docUri }

  # The older SciFinder.
  - { action: search, path: '^/scifinder/view/(scifinderExplore|[a-z]+/[a-z]*List)\.jsf$' }
  - { action: landing, path: '^/scifinder/view/[a-z]+/[a-z]*Details?\.jsf$' }
furtherPages:
  - { path: '^/search/[a-z]+/[0-9a-f]+/([2-9]|[1-9]\d+)/?$' }
  # The empty forms.
  - { path: '^/search/?$|/scifinderExplore\.jsf$' }
examples:
  - url: "https://scifinder-n.cas.org/internal/api/scifinderResults/0a0b0c0d0e0f0a0b0c0d0e0f?sortBy=relevance"
    action: search
  - { url: "https://scifinder-n.cas.org/search/reference/0a0b0c0d0e0f0a0b0c0d0e0f/1", action: search }
  - url: "https://scifinder-n.cas.org/searchDetail/substance/0a0b0c0d0e0f0a0b0c0d0e0f/substanceDetails"
    action: landing
  - url: "https://scifinder-n.cas.org/navigate/?uriForDetails=substance%2Fpt%2F99942"
    action: landing
    item_id: "substance/pt/99942"
  - { url: "https://scifinder-n.cas.org/patent-viewer?docUri=0a0b", action: landing, item_id: "0a0b" }
  - { url: "https://scifinder.cas.org/scifinder/view/text/refList.jsf?nav=1", action: search }
  - { url: "https://scifinder.cas.org/scifinder/view/text/refDetail.jsf?nav=1", action: landing }
  - { url: "https://scifinder-n.cas.org/" }
  - { url: "https://scifinder-n.cas.org/internal/api/scifinderResults/0a0b0c0d0e0f0a0b0c0d0e0f/facets" }
  - { url: "https://www.cas.org/about", database_name: null }
