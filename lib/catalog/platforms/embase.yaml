name: Embase
aliases: [Embase.com]
vendors: [Elsevier]
domains: [embase.com]
ids: { case: upper }
index: true
rules:
  - { action: landing, path: "^/(a/)?(records|search/results)/?$", query: { id: '^(?<item>L?\d+)$' } }
  - { action: landing, path: "^/(records|search/results)/?$", query: { subaction: "^viewrecord$" } }
  # Queries are sent by POST, and most pages differ only after the `#`.
  - action: search
    path: "^/(search(/(results|quick|advanced|drug|disease|device|article|pico|medical-device|pv-wizard))?|results|rest/searchresults/executeSearch)/?$"
    text: [query, search_query]
examples:
  - { url: "https://www.embase.com/records?subaction=viewrecord&id=L999000042", action: landing, item_id: "L999000042" }
  - { url: "https://www.embase.com/search/results?subaction=viewrecord&rid=3&page=1", action: landing }
  - { url: "https://www.embase.com/search/results", action: search }
  - { url: "https://www.embase.com/results?query=gout+diet", action: search, search_text: "gout diet" }
  - { url: "https://www.embase.com/" }
  - { url: "https://www.embase.com/rest/emtree/autosuggest?term=gou" }
