name: Web of Science
aliases:
  [
    Web of Knowledge,
    WoS,
    "Web of Science *",
    Science Citation Index,
    Science Citation Index Expanded,
    Social Sciences Citation Index,
    Arts & Humanities Citation Index,
  ]
vendors: [Clarivate, Clarivate Analytics, Thomson Reuters, ISI]
domains: [webofscience.com, webofknowledge.com, isiknowledge.com, isiwebofknowledge.com]
hosts: [webofscience.clarivate.cn, webofscience.clarivate.com]
ids: { case: upper }
index: true
rules:
  # The site runs its searches over a WebSocket, so only a page that is loaded afresh shows in the log.
  - { action: landing, path: "^/wos/[a-z0-9-]+/full-record/(?<item>[^/(]+)" }
  - action: search
    path: "^/wos/[a-z0-9-]+/(summary/|[a-z-]*search(/|$)|(citing|cited-references|related-records)-summary/)"
  - { action: landing, path: "^/wos/author/(record|rid)/(?<id>[^/]+)/?$", item: "author:{id}" }
  - { action: landing, path: "^/wos/[a-z0-9-]+/(citation-report|analyze-results)/" }
  - { action: search, path: "^/api/wosnx/core/runQuerySearch$" }

  # Web of Knowledge. Most of its pages name a record by its place in the results.
  - action: landing
    path: '^/(full_record|CitedFullRecord|InboundService)\.do$'
    query: "(^|&)(doc|UT|isickref)="
    item: UT
  - action: search
    path: '^/(Search|summary|CitingArticles|TotalCitingArticles|InterService|RelatedRecords|CitedRefList|(Daisy)?OneClickSearch)\.do$'
    text: value
  # A form is sent to NAME.do, which redirects to the results.
  - { action: search, path: '^/[a-z]{2,12}_[a-z]{3,20}Search_input\.do$' }
  - { action: landing, path: '^/(CitationReport|RAMore)\.do$' }
furtherPages:
  # A result list is its id, its order and its page. The older site pages and sorts in summary.do.
  - { path: 'summary/.+/([2-9]|[1-9]\d+)/?$' }
  - { path: 'summary/.+/[a-z-]+-(ascending|descending)/\d+/?$' }
  - { path: '^/summary\.do$', query: "(^|&)(page|sortBy|action)=" }
  # The empty forms.
  - { path: '^/wos/[a-z0-9-]+/[a-z-]*search(/|$)|Search_input\.do$' }
examples:
  - url: "https://www.webofscience.com/wos/woscc/full-record/WOS:000999000000042"
    action: landing
    item_id: "WOS:000999000000042"
  - { url: "https://www.webofscience.com/wos/woscc/summary/0a0b-0c0d/relevance/1", action: search }
  - { url: "https://www.webofscience.com/wos/woscc/advanced-search", action: search }
  - { url: "https://www.webofscience.com/wos/author/record/99942", action: landing, item_id: "AUTHOR:99942" }
  - { url: "https://www.webofscience.com/wos/woscc/citation-report/0a0b-0c0d", action: landing }
  - { url: "https://www.webofscience.com/api/wosnx/core/runQuerySearch?SID=REDACTED", action: search }
  - { url: "http://apps.webofknowledge.com/full_record.do?product=WOS&qid=3&page=1&doc=7", action: landing }
  - url: "http://apps.webofknowledge.com/InboundService.do?action=retrieve&mode=FullRecord&UT=WOS%3A000999000000042"
    action: landing
    item_id: "WOS:000999000000042"
  - { url: "http://apps.webofknowledge.com/Search.do?product=WOS&search_mode=GeneralSearch", action: search }
  - url: "http://apps.webofknowledge.com/OneClickSearch.do?field=TS&value=sea+ice"
    action: search
    search_text: "sea ice"
  - { url: "http://apps.webofknowledge.com/UA_GeneralSearch_input.do?product=UA", action: search }
  - { url: "http://apps.webofknowledge.com/CitationReport.do?product=WOS&cr_pqid=3", action: landing }
  - { url: "https://www.webofscience.com/api/wosnx/indic/getIndicators" }
  - { url: "http://apps.webofknowledge.com/AutoSave_UA_output.do?action=saveForm" }
  - { url: "http://gateway.webofknowledge.com/gateway/Gateway.cgi?GWVersion=2&DestApp=DOI" }
