name: Scopus
aliases: [SciVerse Scopus]
vendors: [Elsevier]
domains: [scopus.com]
ids:
  rewrite:
    - { from: '^2-s2\.0-(?<id>\d+)$', to: "{id}" }
index: true
rules:
  - { action: landing, path: '^/(scopus/)?(record/display|inward/record)\.ur[il]$', item: [eid, scp], doi: doi }
  - { action: landing, path: '^/pages/publications/(?<item>\d+)/?$' }
  - action: search
    path: '^/(scopus/)?results/(results|citedbyresults|references|authorNamesList|affiliationResults|authorLookup)\.ur[il]$'
    text: [st1, affilName, s]
  - { action: search, path: '^/(scopus/)?search/form\.ur[il]$' }
  - { action: search, path: "^/pages/search/[a-z-]+/?$", text: [query, s] }
  # Profiles are records too. Their ids are kept apart from those of documents.
  - action: landing
    path: '^/(authid/detail|inward/authorDetails)\.ur[il]$'
    query: { authorId: '^(?<id>\d+)' }
    item: "author:{id}"
  - { action: landing, path: '^/affil/profile\.ur[il]$', query: { afid: '^(?<id>\d+)' }, item: "organization:{id}" }
  - { action: landing, path: '^/pages/organization/(?<id>\d+)/?$', item: "organization:{id}" }
  - { action: landing, path: '^/(record/pdfdownload|citation/print)\.ur[il]$', item: eid }
furtherPages:
  - { path: "/results/results", query: { origin: "^resultslist$" } }
  # The empty form.
  - { path: '/search/form\.ur[il]$' }
examples:
  - url: "https://www.scopus.com/record/display.uri?eid=2-s2.0-99900000042&origin=resultslist"
    action: landing
    item_id: "99900000042"
  - url: "https://www.scopus.com/pages/publications/99900000042?origin=resultslist"
    action: landing
    item_id: "99900000042"
  - url: "https://www.scopus.com/results/results.uri?src=s&st1=sea+ice&s=TITLE-ABS-KEY%28sea+ice%29"
    action: search
    search_text: "sea ice"
  - { url: "https://www.scopus.com/search/form.uri?display=advanced", action: search }
  - { url: "https://www.scopus.com/pages/search/publications?searchId=1a", action: search }
  - { url: "https://www.scopus.com/authid/detail.uri?authorId=99900042", action: landing, item_id: "author:99900042" }
  - { url: "https://www.scopus.com/affil/profile.uri?afid=69900042", action: landing, item_id: "organization:69900042" }
  - { url: "https://www.scopus.com/pages/organization/69900042", action: landing, item_id: "organization:69900042" }
  - url: "https://www.scopus.com/record/pdfdownload.uri?eid=2-s2.0-99900000042"
    action: landing
    item_id: "99900000042"
  - { url: "https://www.scopus.com/sourceid/99942" }
  - { url: "https://www.scopus.com/api/documents/search/facets" }
  - { url: "http://searchapi.scopus.com/search.url?search=DOI(10.5555/42)&fields=citedbycount" }
  - { url: "http://www.scopus.com/scsearchapi/search.url?search=DOI(10.5555/42)" }
