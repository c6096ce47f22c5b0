name: NewsBank
aliases: [Access World News, America's News, Readex, "NewsBank *"]
domains: [newsbank.com, readex.com]
uses: Generic
# An article has one number, which newer links put after its kind.
ids:
  rewrite:
    - { from: '^(document_id:)?(news|obit)(/|%2F)(?<id>\w+)$', to: "{id}" }
    - { from: "^(document_id:)?image(/|%2F)(?<id>.+)$", to: "{id}" }
rules:
  # Readex shows its page images in a reader, as the news app does.
  - { action: view, path: '^/apps/[\w-]+/(document-view|doc)/?$', item: docref }
  - { action: search, path: '^/apps/[\w-]+/(results|(advanced-|easy-)?search)/?$', text: [val-base-0, val-base-1] }
  - { action: download, path: '^/apps/[\w-]+/((document-view|doc)/)?(download|pdf)/?$', item: docref }
  - action: view
    path: '^/(apps/[\w-]+/|resources/)?openurl/?$'
    query: { rft_dat: "^(?<item>document_id:.+|[0-9a-f]{16})$" }
  # The two interfaces before that.
  - { action: search, path: '^/resources/search(/\w+)?/?$', text: [val0, val-base-0, val1] }
  - { action: view, path: '^/resources/doc/\w+/(?<item>[a-z]+/[^/]+)/?$' }
  - action: view
    path: '^/(iw|nl)-search/we/\w+/?$'
    query: { p_action: "^(doc|print)$" }
    item: [p_docid, p_docref, f_docid]
  - action: search
    path: '^/(iw|nl)-search/we/\w+/?$'
    query: { p_action: "^(search|list)$" }
    text: [p_text_base-0, p_text_advanced-0, p_text_search-0]
  - { action: view, path: '^/s/\w+/(aggdocs|ahnpdoc)/\w+/(?<item>\w+)(/\w+)?/?$' }
  - { action: download, path: '^/cache/.+\.pdf$', leg: 2 }
examples:
  - url: "https://infoweb.newsbank.com/apps/news/document-view?p=AWNB&docref=news/1A2B3C4D5E6F0042"
    action: view
    item_id: "1A2B3C4D5E6F0042"
  - url: "https://infoweb.newsbank.com/apps/readex/doc?p=EANX&docref=image/v2%3A42%40EANX-43"
    action: view
    item_id: "v2:42@EANX-43"
  - url: "https://infoweb.newsbank.com/apps/news/results?p=AWNB&val-base-0=peat+fires"
    action: search
    search_text: peat fires
  - url: "https://infoweb.newsbank.com/apps/news/document-view/download?docref=news/1A2B3C4D5E6F0042"
    action: download
    item_id: "1A2B3C4D5E6F0042"
  - url: "https://infoweb.newsbank.com/apps/news/openurl?ctx_ver=z39.88-2004&rft_dat=document_id%3Anews%252F1A2B3C4D5E6F0042"
    action: view
    item_id: "1A2B3C4D5E6F0042"
  - url: "https://infoweb.newsbank.com/resources/search/nb?p=AWNB&b=results&val0=peat"
    action: search
    search_text: peat
  - url: "https://infoweb.newsbank.com/resources/doc/nb/news/1A2B3C4D5E6F0042?p=AWNB"
    action: view
    item_id: "1A2B3C4D5E6F0042"
  - url: "https://infoweb.newsbank.com/iw-search/we/InfoWeb?p_action=doc&p_docid=1A2B3C4D5E6F0042"
    action: view
    item_id: "1A2B3C4D5E6F0042"
  - url: "https://infoweb.newsbank.com/iw-search/we/InfoWeb?p_action=search&p_text_base-0=peat"
    action: search
    search_text: peat
  - url: "http://docs.newsbank.com/s/InfoWeb/aggdocs/AWNB/1A2B3C4D5E6F0042/42"
    action: view
    item_id: "1A2B3C4D5E6F0042"
  - { url: "https://infoweb.newsbank.com/cache/ean/fullsize/pl_000042.pdf", action: download }
  - { url: "https://infoweb.newsbank.com/apps/news/?p=AWNB" }
  - { url: "https://infoweb.newsbank.com/apps/news/source-list?p=AWNB" }
  - { url: "https://infoweb.newsbank.com/apps/news/issue-browse?p=AWNB" }
  - { url: "https://infoweb.newsbank.com/apps/readex/publication-browse?p=EANX" }
  - { url: "https://infoweb.newsbank.com/iw-search/we/InfoWeb?p_action=explore" }
