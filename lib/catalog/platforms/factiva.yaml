name: Factiva
vendors: [Dow Jones, ProQuest]
domains: [factiva.com]
hosts: [{ host: app.dowjones.com, path: "^/factiva(/|$)" }]
uses: Generic
# An article is its accession number.
ids:
  case: upper
  rewrite:
    - { from: '^drn:archive\.\w+\.(?<id>\w+)$', to: "{id}" }
rules:
  # The form is sent by POST, so that only a link's search has text.
  - action: search
    path: '^/(ha/(default\.aspx)?|sb/(default|simplesearch)\.aspx|zhcn/ha/default\.aspx)$'
    text: [ftx, searchText]
  - { action: view, path: '^/(du/article\.aspx/?|(aa|ga)/(default\.aspx)?)$', item: [accessionno, ref, an] }
  - { action: view, path: '^/redir/default\.aspx$', query: { an: "^(?<item>.+)$" } }
  # The chosen articles as one document, which the URL does not list.
  - { action: download, path: '^/(pps/default|hp/printsavews)\.aspx$', query: { pp: "^(pdf|rtf|xml|save|print)$" } }
  - { action: view, path: "^/(factiva/)?article/?$", item: [id, an] }
  - { action: search, path: "^/(factiva/)?search(/(results|builder|ssresults))?/?$", text: [query, q, freeText] }
examples:
  - { url: "https://global.factiva.com/ha/default.aspx", action: search }
  - { url: "https://global.factiva.com/sb/default.aspx?NAPC=S", action: search }
  - { url: "https://global.factiva.com/ha/default.aspx?ftx=peat+fires", action: search, search_text: peat fires }
  - url: "https://global.factiva.com/du/article.aspx/?accessionno=BOGT000020310102e1120000a&fcpil=en"
    action: view
    item_id: BOGT000020310102E1120000A
  - url: "https://global.factiva.com/aa/?ref=BOGT000020310102e1120000a"
    action: view
    item_id: BOGT000020310102E1120000A
  - url: "https://global.factiva.com/redir/default.aspx?P=sa&an=BOGT000020310102e1120000a"
    action: view
    item_id: BOGT000020310102E1120000A
  - { url: "https://global.factiva.com/pps/default.aspx?pp=PDF&ppstype=Article", action: download }
  - { url: "https://global.factiva.com/hp/printsavews.aspx?pp=Save&hc=All", action: download }
  - url: "https://dj.factiva.com/article?id=drn:archive.newsarticle.BOGT000020310102e1120000a"
    action: view
    item_id: BOGT000020310102E1120000A
  - { url: "https://app.dowjones.com/factiva/search?query=peat", action: search, search_text: peat }
  - { url: "https://global.factiva.com/en/sess/login.asp?XSID=REDACTED" }
  - { url: "https://global.factiva.com/sb/sbservice.aspx" }
  - { url: "https://global.factiva.com/ha/haservice.aspx" }
  - { url: "https://global.factiva.com/np/default.aspx?NAPC=P" }
  - { url: "https://suggest.factiva.com/Search/1.0/Keyword?searchText=pe" }
