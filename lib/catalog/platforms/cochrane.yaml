name: Cochrane Library
aliases: [Cochrane]
vendors: [Wiley]
domains: [cochranelibrary.com, cochranelibrary-wiley.com, thecochranelibrary.com, cochraneclinicalanswers.com]
# Until 2018 it was a part of Wiley Online Library.
hosts:
  - host: onlinelibrary.wiley.com
    path: '^/(cochranelibrary/|o/cochrane/|(wol1/)?(doi|book|store)/([a-z]+/)?10\.1002/14651858)'
uses: Atypon
# A path may start with a language, and end with one.
rules:
  # Parts of a page are fetched from the page's own URL.
  - { action: none, query: { p_p_lifecycle: "^2$" } }
  - {
      action: view,
      path: '^/([a-z]{2}([_-][a-z]+)?/)?(cdsr/|cca/)?doi/(?<doi>10\.1002/[^/]+)(/full(/[a-z_-]{2,7})?)?/?$',
    }
  # This link leads to the file under /pdf/CDSR.
  - {
      action: download,
      path: '^/([a-z]{2}([_-][a-z]+)?/)?(cdsr/|cca/)?doi/(?<doi>10\.1002/[^/]+)/e?pdf(/(full|standard|abstract))?(/[a-z]{2}(_[a-z]+)?)?/?$',
    }
  - action: download
    path: '^/([a-z]{2}([_-][a-z]+)?/)?(cdsr/|cca/)?doi/(?<doi>10\.1002/[^/]+)/e?pdf/.+\.pdf(/[a-z_]{2,7})?$'
    leg: 2
  - { action: download, path: '^/store/(?<doi>10\.1002/[^/]+)/asset/[^/]+\.pdf$', leg: 2 }
  - action: landing
    path: '^/([a-z]{2}([_-][a-z]+)?/)?(cdsr/|cca/)?doi/(?<doi>10\.1002/[^/]+)/(abstract|references|information|appendices|related-content|read-comments|tables|figures)(/[a-z_-]{2,7})?$'
  - { action: none, path: '^/([a-z]{2}([_-][a-z]+)?/)?(cdsr/|cca/)?doi/(?<doi>10\.1002/[^/]+)/', item: [] }
  # CENTRAL holds records of trials, without their text.
  - { action: landing, path: '^/([a-z]{2}([_-][a-z]+)?/)?central/doi/(?<doi>10\.1002/central/[^/]+)(/full)?/?$' }
  - {
      action: view,
      path: "^/([a-z]{2}([_-][a-z]+)?/|web/cochrane/)?content$",
      query: { templateType: "^full$" },
      doi: doi,
    }
  - action: search
    path: "^/([a-z]{2}([_-][a-z]+)?/|web/cochrane/|cochranelibrary/)?(search|advanced-search)(/(advanced|search-manager|mesh|pico))?/?$"
    text: [searchText, q, _scolarissearchresultsportlet_WAR_scolarissearchresults_searchText]
  - { action: landing, path: '^/o/cochrane/cl[a-z]+/articles/(\d+/)?(?<item>[^/]+)/frame\.html$' }
examples:
  - url: "https://www.cochranelibrary.com/cdsr/doi/10.1002/14651858.CD900042.pub2/full?p_p_id=metrics&p_p_lifecycle=2"
  - url: "https://www.cochranelibrary.com/es/cdsr/doi/10.1002/14651858.CD900042.pub2/full/es"
    action: view
    item_id: 10.1002/14651858.cd900042.pub2
    doi: 10.1002/14651858.cd900042.pub2
  - url: "https://www.cochranelibrary.com/cca/doi/10.1002/cca.90042/full"
    action: view
    item_id: 10.1002/cca.90042
    doi: 10.1002/cca.90042
  - url: "https://www.cochranelibrary.com/cdsr/doi/10.1002/14651858.CD900042.pub2/pdf/full"
    action: download
    item_id: 10.1002/14651858.cd900042.pub2
    doi: 10.1002/14651858.cd900042.pub2
  - url: "https://www.cochranelibrary.com/cdsr/doi/10.1002/14651858.CD900042.pub2/pdf/CDSR/CD900042/CD900042.pdf"
    action: download
    item_id: "10.1002/14651858.cd900042.pub2"
    doi: "10.1002/14651858.cd900042.pub2"
  - url: "https://www.cochranelibrary.com/cdsr/doi/10.1002/14651858.CD900042.pub2/references"
    action: landing
    item_id: 10.1002/14651858.cd900042.pub2
    doi: 10.1002/14651858.cd900042.pub2
  - url: "https://www.cochranelibrary.com/central/doi/10.1002/central/CN-90000042/full"
    action: landing
    item_id: 10.1002/central/cn-90000042
    doi: 10.1002/central/cn-90000042
  - url: "https://www.cochranelibrary.com/content?templateType=full&doi=10.1002/14651858.CD900042.pub2"
    action: view
    item_id: 10.1002/14651858.cd900042.pub2
    doi: 10.1002/14651858.cd900042.pub2
  - url: "https://www.cochranelibrary.com/en/search?searchBy=1&searchText=marsh+fever"
    action: search
    search_text: marsh fever
  - { url: "https://www.cochranelibrary.com/advanced-search/search-manager", action: search }
  - { url: "https://www.cochranelibrary.com/cdsr/table-of-contents/2031/4" }
  - url: "http://onlinelibrary.wiley.com/doi/10.1002/14651858.CD900042.pub2/pdf/standard"
    action: download
    item_id: 10.1002/14651858.cd900042.pub2
    doi: 10.1002/14651858.cd900042.pub2
  - url: "http://onlinelibrary.wiley.com/o/cochrane/clcentral/articles/042/CN-90000042/frame.html"
    action: landing
    item_id: "cn-90000042"
  - url: "http://onlinelibrary.wiley.com/store/10.1002/14651858.CD900042.pub2/asset/CD900042.pdf?v=1"
    action: download
    item_id: "10.1002/14651858.cd900042.pub2"
    doi: "10.1002/14651858.cd900042.pub2"
  - url: "https://www.cochranelibrary.com/cdsr/doi/10.1002/14651858.CD900042.pub2/media/CDSR/CD900042/figure"
    doi: "10.1002/14651858.cd900042.pub2"
