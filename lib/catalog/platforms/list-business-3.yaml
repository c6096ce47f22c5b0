# Business resources that have a site of their own.
databases:
  - name: Kompass
    aliases: Kompass EasyBusiness
    domains: [kompass.com]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z]{2}/)?c/[^/]+/(?<item>[a-z]{2}\w*\d\w*)/?$' }
      - { action: search, path: "^/([a-z]{2}/)?searchCompanies(/facet)?$", text: text }
    examples:
      - { url: "https://www.kompass.com/c/peat-works/fr9000042/", action: view, item_id: "fr9000042" }
      - { url: "https://www.kompass.com/searchCompanies?text=peat", action: search, search_text: "peat" }
  - name: L'Argus de l'assurance
    domains: [argusdelassurance.com]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z0-9-]+/){0,4}[^/]+-[^/]+\.(?<item>\d{4,})$' }
      - { action: view, path: '^/([a-z0-9-]+/){0,4}[^/]+\.(?<item>[a-z0-9]{26})\.html$' }
    examples:
      - { url: "https://www.argusdelassurance.com/risques/les-tourbieres.90042", action: view, item_id: "90042" }
      - {
          url: "https://www.argusdelassurance.com/risques/tourbe.ABCDEFGHIJKLMNOPQRSTUVWX42.html",
          action: view,
          item_id: "ABCDEFGHIJKLMNOPQRSTUVWX42",
        }
  - name: Le Moniteur
    domains: [lemoniteur.fr]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z0-9-]+/){0,4}[^/]+-[^/]+\.(?<item>\d{4,})$' }
      - { action: view, path: '^/([a-z0-9-]+/){0,4}[^/]+\.(?<item>[a-z0-9]{26})\.html$' }
    examples:
      - { url: "https://www.lemoniteur.fr/article/les-tourbieres.90042", action: view, item_id: "90042" }
      - {
          url: "https://www.lemoniteur.fr/chantiers/tourbe.ABCDEFGHIJKLMNOPQRSTUVWX42.html",
          action: view,
          item_id: "ABCDEFGHIJKLMNOPQRSTUVWX42",
        }
  - name: MarketResearch.com
    domains: [marketresearch.com]
    uses: Generic
    rules:
      - { action: landing, path: '^/academic/Product/(?<item>\d+)' }
      - { action: landing, path: '^/[^/]+-v\d+/[^/]+-(?<item>\d{5,})/?$' }
    examples:
      - { url: "https://www.marketresearch.com/academic/Product/9000042", action: landing, item_id: "9000042" }
      - { url: "https://www.marketresearch.com/Moss-Insight-v42/Peat-9000042/", action: landing, item_id: "9000042" }
  - name: Nikkei ValueSearch
    hosts: [valuesearch.nikkei.com]
    uses: Generic
    rules:
      - { action: search, path: "^/searchlist(/[a-z]+)?/?$", text: searchParam }
      - { action: view, path: "^/popup$", query: { articleId: "^(?<item>.+)$" } }
    examples:
      - { url: "https://valuesearch.nikkei.com/searchlist/news?searchParam=peat", action: search, search_text: "peat" }
      - { url: "https://valuesearch.nikkei.com/popup?articleId=A42", action: view, item_id: "A42" }
  - name: Portfolio Management Research
    aliases: Institutional Investor Journals
    domains: [pm-research.com, iijournals.com]
    uses: [HighWire, Generic]
    rules:
      - { action: search, path: "^/search$", query: { query: "." }, text: query }
      - { action: none, path: '^/content/[a-z]+(/\d+/\d+)?/?$' }
    examples:
      - { url: "https://www.pm-research.com/search?query=peat", action: search, search_text: "peat" }
      - { url: "https://www.pm-research.com/content/moss/42/4" }
  - name: Real Deals
    hosts: [realdeals.eu.com]
    uses: Generic
    rules:
      - { action: view, path: "^/article/(?<item>[^/]+)/?$" }
    examples:
      - { url: "https://realdeals.eu.com/article/peat-buyout", action: view, item_id: "peat-buyout" }
  - name: ReferenceUSAGov
    domains: [referenceusagov.com]
    uses: Generic
    rules:
      - { action: view, path: "^/[a-z]+/Detail/", item: recordId }
      - { action: search, path: "^/[a-z]+/(Result|Search/(Quick|Custom))(/[0-9a-f]+)?/?$" }
    examples:
      - {
          url: "https://www.referenceusagov.com/UsBusiness/Detail/Tagged/0a1b?recordId=9042",
          action: view,
          item_id: "9042",
        }
      - { url: "https://www.referenceusagov.com/UsBusiness/Result/0a1b", action: search }
  - name: Responsible Investor
    domains: [responsible-investor.com]
    uses: Generic
    rules:
      - { action: view, path: "^/(articles/|reports/)?(?<item>[a-z0-9]+(-[a-z0-9]+){4,})/?$" }
      - { action: search, path: '^/(page/\d+/)?$', query: { s: "." }, text: s }
    examples:
      - {
          url: "https://www.responsible-investor.com/articles/funds-turn-to-peat-bogs",
          action: view,
          item_id: "funds-turn-to-peat-bogs",
        }
      - { url: "https://www.responsible-investor.com/?s=peat", action: search, search_text: "peat" }
  - name: Richard K. Miller & Associates
    aliases: RKMA
    domains: [rkma.com]
    uses: Generic
    rules:
      - { action: view, path: '^/[a-z]+/(?<item>[a-z]+\d{4})/?$' }
    examples:
      - { url: "https://www.rkma.com/moss/peat2031/", action: view, item_id: "peat2031" }
  - name: TIER Industry and Economy Database
    hosts: [tie.tier.org.tw]
    uses: Generic
    rules:
      - { action: search, path: '^/(search/index|number_db/[a-z]+/Search\w*)\.aspx$', text: keyword }
      - { action: view, path: '^/db/\w+/content\.aspx$', item: sid }
      - { action: view, path: '^/number_db/\w+/\w+_stastic\.aspx$', item: [COID, industry] }
    examples:
      - { url: "https://tie.tier.org.tw/search/index.aspx?keyword=peat", action: search, search_text: "peat" }
      - { url: "https://tie.tier.org.tw/db/article/content.aspx?sid=A42", action: view, item_id: "A42" }
      - { url: "https://tie.tier.org.tw/number_db/psi/psi_ind_stastic.aspx?industry=C42", action: view, item_id: "C42" }
  - name: Value Investor Insight
    domains: [valueinvestorinsight.com]
    uses: Generic
    rules:
      - { action: download, path: '^/Content_Premium/(?<item>[^/]+-\d{4})\.aspx$' }
    examples:
      - {
          url: "https://www.valueinvestorinsight.com/Content_Premium/peat-funds-april-2031.aspx",
          action: download,
          item_id: "peat-funds-april-2031",
        }
  - name: WetFeet
    domains: [wetfeet.com]
    uses: Generic
    rules:
      - { action: view, path: "^/(?<item>(articles|guides|companies(/c)?|industries|careers)/[^/]{2,})/?$" }
    examples:
      - { url: "https://www.wetfeet.com/companies/c/peat-works", action: view, item_id: "companies/c/peat-works" }
  - name: Xerfi
    domains: [xerfi.com]
    uses: Generic
    rules:
      - { action: landing, path: '^/presentationetude/[^/]+_(?<item>\w+)$' }
    examples:
      - { url: "https://www.xerfi.com/presentationetude/la-tourbe_ABC42", action: landing, item_id: "ABC42" }
