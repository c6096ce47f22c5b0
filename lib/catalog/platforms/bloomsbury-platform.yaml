# Bloomsbury's digital resources share one site design. A work is a docid, and its part is a tocid.
family: Bloomsbury Digital Resources
rules:
  - { action: search, path: "^/(search-results|search|advanced-search)/?$", text: [any, q] }
  - { action: download, path: "^/[a-z/-]*(pdf|download)[a-z-]*$", query: { docid: "." }, item: [tocid, docid] }
  - { action: landing, path: "^/[a-z-]+-overview$", query: { docid: "." }, item: [tocid, docid] }
  - { action: view, path: "^/[a-z-]+$", query: { tocid: "." }, item: tocid }
  - { action: none, path: "^/(monograph|encyclopedia|book)$" }
  - { action: landing, path: "^/[a-z-]+$", query: { docid: "." }, item: docid }
examples:
  - { url: "https://www.dramaonlinelibrary.com/search-results?any=tempest", action: search, search_text: tempest }
  - url: "https://www.dramaonlinelibrary.com/monograph-pdf?docid=b-42&tocid=b-42-ch4"
    action: download
    item_id: b-42-ch4
  - { url: "https://www.dramaonlinelibrary.com/playtext-overview?docid=do-42", action: landing, item_id: do-42 }
  - url: "https://www.dramaonlinelibrary.com/playtext-detail?docid=do-42&tocid=do-42-div-4"
    action: view
    item_id: do-42-div-4
  - { url: "https://www.dramaonlinelibrary.com/monograph?docid=b-42" }
  - { url: "https://www.dramaonlinelibrary.com/museum?docid=img-42", action: landing, item_id: img-42 }
