# Nexis Uni, Lexis Advance and Lexis+ are one application. Outside the US, Lexis+ puts a country's code first.
family: Lexis Advance
ids:
  case: upper
  rewrite:
    - { from: 'urn:contentItem:(?<id>[\w-]+)', to: "{id}" }
rules:
  - action: view
    path: "^/([a-z]{2}/|apac/)?document(page)?(/(index|documentlink|searchwithindocument|teaserdocument|documentslider|midlinetitle))?/?$"
    item: [pddocfullpath, pddocid]
  - { action: search, path: "^/([a-z]{2}/|apac/)?(api/)?(search|advancedsearch)/?$", text: [pdsearchterms, q] }
  - { action: view, path: "^/([a-z]{2}/|apac/)?api/document/?$", item: id }
  - { action: view, path: "^/([a-z]{2}/|apac/)?api/document/collection/[^/]+/id/(?<item>[^/]+)$" }
  - { action: landing, path: "^/([a-z]{2}/|apac/)?shepards(/(shepardspreviewpod|report))?/?$", item: pdshepid }
  - action: download
    path: "^/([a-z]{2}/|apac/)?r/documentprovider/[^/]+/attachment/data$"
    query: { attachmenttype: "^(pdf|docx?|rtf)$" }
    item: attachmentid
examples:
  - url: "https://advance.lexis.com/document/?pdmfid=1&pddocfullpath=%2Fshared%2Fdocument%2Fnews%2Furn%3AcontentItem%3A4ABC-0000-0000-0042-00000-00"
    action: view
    item_id: "4ABC-0000-0000-0042-00000-00"
  - url: "https://advance.lexis.com/documentpage/?pdmfid=1&pddocfullpath=%2Fshared%2Fdocument%2Fnews%2Furn%3AcontentItem%3A4ABC-0000-0000-0042-00000-00"
    action: view
    item_id: "4ABC-0000-0000-0042-00000-00"
  - url: "https://plus.lexis.com/uk/document/documentlink/?pddocid=urn%3AcontentItem%3A4ABC-0000-0000-0042-00000-00"
    action: view
    item_id: "4ABC-0000-0000-0042-00000-00"
  - url: "https://advance.lexis.com/search/?pdmfid=1&pdsearchterms=peat+fires"
    action: search
    search_text: peat fires
  - { url: "https://advance.lexis.com/api/search?q=peat", action: search, search_text: peat }
  - url: "https://advance.lexis.com/api/document?collection=news&id=urn%3AcontentItem%3A4ABC-0000-0000-0042-00000-00"
    action: view
    item_id: "4ABC-0000-0000-0042-00000-00"
  - url: "https://advance.lexis.com/api/document/collection/cases/id/4ABC-0000-0000-0042-00000-00"
    action: view
    item_id: "4ABC-0000-0000-0042-00000-00"
  - url: "https://advance.lexis.com/shepards/?pdshepid=urn%3AcontentItem%3A4ABC-0000-0000-0042-00000-00"
    action: landing
    item_id: "4ABC-0000-0000-0042-00000-00"
  - url: "https://advance.lexis.com/r/documentprovider/abc1k/attachment/data?attachmentid=urn%3AcontentItem%3A4ABC-0000-0000-0042-00000-00&attachmenttype=PDF"
    action: download
    item_id: "4ABC-0000-0000-0042-00000-00"
  - { url: "https://advance.lexis.com/bisacademicresearchhome/?pdmfid=1" }
  - { url: "https://advance.lexis.com/toc/?pdtocfullpath=x" }
  - { url: "https://advance.lexis.com/r/tocprovider/abc1k/toc/abc1k" }
  - { url: "https://advance.lexis.com/r/delivery/jobstatus/42" }
  - { url: "https://advance.lexis.com/r/documentprovider/abc1k/attachment/data?attachmentid=1&attachmenttype=IMG" }
