name: PubMed
domains: [pubmed.gov, pubmed.com]
hosts:
  - pubmed.ncbi.nlm.nih.gov
  - { host: www.ncbi.nlm.nih.gov, path: "^/(m/|labs/|sites/)?pubmed(/|$)" }
  - { host: ncbi.nlm.nih.gov, path: "^/(m/|labs/|sites/)?pubmed(/|$)" }
index: true
rules:
  - { action: landing, path: '^/((m/|labs/)?pubmed/)?(?<item>\d+)/?$' }
  - action: search
    path: "^/((m/|labs/|sites/)?pubmed/?)?$"
    query: "(^|&)(term|linkname|from_uid)=[^&]"
    text: term
  - { action: search, path: "^/(pubmed/)?(advanced|clinical|citmatch)/?$", text: term }
  - { action: landing, path: "^/(sites/)?pubmed/?$", query: '(^|&)(list_uids|uid|TermToSearch)=(?<item>\d+)(&|$)' }
examples:
  - { url: "https://pubmed.ncbi.nlm.nih.gov/99900042/?from_term=gout", action: landing, item_id: "99900042" }
  - { url: "http://www.ncbi.nlm.nih.gov/pubmed/99900042", action: landing, item_id: "99900042" }
  - { url: "https://pubmed.ncbi.nlm.nih.gov/?term=gout+diet&page=2", action: search, search_text: "gout diet" }
  - { url: "http://www.ncbi.nlm.nih.gov/pubmed?term=gout%20diet", action: search, search_text: "gout diet" }
  - { url: "https://pubmed.ncbi.nlm.nih.gov/advanced/", action: search }
  - { url: "http://www.ncbi.nlm.nih.gov/pubmed?cmd=Retrieve&list_uids=99900042", action: landing, item_id: "99900042" }
  - { url: "https://pubmed.ncbi.nlm.nih.gov/" }
  - { url: "https://pubmed.ncbi.nlm.nih.gov/suggestions/?term=gou" }
  - { url: "https://pubmed.ncbi.nlm.nih.gov/99900042/citations/" }
