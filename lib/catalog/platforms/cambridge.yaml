name: Cambridge Core
aliases:
  [
    CUP,
    Cambridge University Press,
    Cambridge Journals,
    Cambridge Books,
    Cambridge eBooks,
    Cambridge Companions,
    Cambridge Histories,
    "Cambridge Core *",
  ]
domains: [cambridge.org, universitypublishingonline.org]
ids: { case: upper }
rules:
  - action: download
    path: "^/core/services/aop-cambridge-core/content/view/(?<item>[0-9a-f]{32})(/[^/]+){0,2}/?$"
  - action: landing
    path: "^/core/(journals/[^/]+/article/abs|books/abs/[^/]+|elements/abs)/[^/]+/(?<item>[0-9a-f]{32})/?$"
  - action: view
    path: '^/core/journals/[^/]+/article/([^/]+/)?(?<item>[0-9a-f]{32})(/core-reader|/online-view|/share/\w+)?/?$'
  # A chapter has its book's title and its own. With one title, the page is the book's contents.
  - { action: view, path: "^/core/(books/[^/]+|elements)/[^/]+/(?<item>[0-9a-f]{32})(/core-reader|/online-view)?/?$" }
  - { action: view, path: "^/core/(product|books/[^/]+)/(?<item>[0-9a-f]{32})/(core-reader|online-view)$" }
  - { action: landing, path: "^/core/product/identifier/(?<item>[^/]+)/type/(journal_article|book_part|element)$" }
  - { action: search, path: "^/(core|highereducation)/([^/]+/){0,3}(search|advanced-search)/?$", text: q }
  - { action: search, path: "^/core/([^/]+/){1,4}listing$", query: { q: "." }, text: q }
  - { action: view, path: "^/highereducation/books/[^/]+/[0-9a-f]{32}/[^/]+/(?<item>[0-9a-f]{32})(/online-view)?$" }
  - { action: download, path: '^/content/id/urn:cambridge\.org:id:[a-z]+:(?<item>[^/]+)/resource/name/[^/]+\.pdf$' }
  # Cambridge Journals Online, until 2016.
  - { action: landing, path: "^/action/displayAbstract$", item: [fileId, aid] }
  # This link leads to download.php, which knows the article by its fileId only.
  - { action: download, path: "^/action/displayFulltext$", query: { type: "^1$" }, item: fileId }
  - { action: view, path: "^/action/displayFulltext$", item: [fileId, aid] }
  - { action: download, path: '^/download\.php$', query: { file: '/(?<item>[^/]+?)a?\.pdf$' }, leg: 2 }
  - { action: landing, path: '^/abstract_(?<item>\w+)$' }
  - { action: download, path: '^/article_(?<item>\w+)$', redirect: true }
  - action: search
    path: "^/action/(quickSearch|search|searchResults|advancedSearch)$"
    text: [inputField1, searchText]
  # Cambridge Books, Histories and Companions Online, until 2016.
  - { action: landing, path: '^/([a-z]+/){0,2}chapter\.jsf$', item: cid }
  - { action: download, path: '^/([a-z]+/){0,2}pdf_viewer\.jsf$', item: cid }
  - { action: download, path: "^/([a-z]+/){0,2}open_pdf/(?<item>[^/]+)$", leg: 2 }
  - { action: search, path: '^/([a-z]+/){0,2}(search_results|advance_search|search)\.jsf$', text: searchText }
  # The shop's excerpts, and the journals' leaflets.
  - { action: none, path: '^/97[89]\d{5}/|^/core/services/aop-file-manager/|^/images/fileUpload/' }
titles:
  from:
    # Books share slugs such as `thermodynamics`, so only a journal's is a key.
    - { path: "^/core/journals/(?<title_key>[^/]+)" }
    - { path: '[/_:]S(?<issn>\d{7}[\dx])\d{7}[\dx]([a-z_][\w-]*)?(\.pdf|/|$)' }
    - { path: "^/action/display", query: { fileId: '^S(?<issn>\d{7}[\dx])' } }
    - { path: '^/download\.php$', query: { file: '/S(?<issn>\d{7}[\dx])' } }
    - { path: "^/action/display", query: { jid: '^(?<title_key>\w+)$' } }
    - { host: '^journals\.', path: "^/(jid_)?(?<title_key>[a-z]{3})$" }
    - { path: '\.jsf$', query: '(^|&)[bc]id=[a-z]+(?<isbn>97[89]\d{10})' }
    - { path: '/(cbo|ccol|chol)?(?<isbn>(978|979)\d{10})[a-z#]' }
examples:
  - url: "https://www.cambridge.org/core/services/aop-cambridge-core/content/view/0A1B2C3D4E5F60718293A4B5C6D7E8F9/S1234567831000042a.pdf/peat.pdf"
    action: download
    item_id: "0A1B2C3D4E5F60718293A4B5C6D7E8F9"
  - url: "https://www.cambridge.org/core/journals/moss/article/abs/peat/0A1B2C3D4E5F60718293A4B5C6D7E8F9"
    action: landing
    item_id: "0A1B2C3D4E5F60718293A4B5C6D7E8F9"
  - url: "https://www.cambridge.org/core/journals/moss/article/peat/0A1B2C3D4E5F60718293A4B5C6D7E8F9"
    action: view
    item_id: "0A1B2C3D4E5F60718293A4B5C6D7E8F9"
  - url: "https://www.cambridge.org/core/books/bogs/peat/0A1B2C3D4E5F60718293A4B5C6D7E8F9/core-reader"
    action: view
    item_id: "0A1B2C3D4E5F60718293A4B5C6D7E8F9"
  - url: "https://www.cambridge.org/core/product/0A1B2C3D4E5F60718293A4B5C6D7E8F9/core-reader"
    action: view
    item_id: "0A1B2C3D4E5F60718293A4B5C6D7E8F9"
  - url: "https://www.cambridge.org/core/product/identifier/S1234567831000042/type/journal_article"
    action: landing
    item_id: S1234567831000042
  - { url: "https://www.cambridge.org/core/search?q=peat+bogs", action: search, search_text: peat bogs }
  - { url: "https://www.cambridge.org/core/journals/moss/listing?q=peat", action: search, search_text: peat }
  - url: "https://www.cambridge.org/highereducation/books/bogs/9F8E7D6C5B4A39281706F5E4D3C2B1A0/peat/0A1B2C3D4E5F60718293A4B5C6D7E8F9"
    action: view
    item_id: "0A1B2C3D4E5F60718293A4B5C6D7E8F9"
  - url: "https://static.cambridge.org/content/id/urn:cambridge.org:id:article:S1234567831000042/resource/name/sup001.pdf"
    action: download
    item_id: S1234567831000042
  - url: "http://journals.cambridge.org/action/displayAbstract?fromPage=online&aid=9000042"
    action: landing
    item_id: "9000042"
  - { url: "http://journals.cambridge.org/action/displayFulltext?type=1&fid=9000043&aid=9000042", action: download }
  - url: "http://journals.cambridge.org/action/displayFulltext?type=6&fid=9000043&aid=9000042"
    action: view
    item_id: "9000042"
  - url: "http://journals.cambridge.org/download.php?file=%2FMOS%2FMOS9_02%2FS1234567831000042a.pdf&code=1"
    action: download
    item_id: S1234567831000042
  - { url: "http://journals.cambridge.org/abstract_S1234567831000042", action: landing, item_id: S1234567831000042 }
  - { url: "http://journals.cambridge.org/article_S1234567831000042", action: download, item_id: S1234567831000042 }
  - { url: "http://journals.cambridge.org/action/quickSearch?inputField1=peat", action: search, search_text: peat }
  - url: "http://ebooks.cambridge.org/chapter.jsf?bid=CBO9780511000042&cid=CBO9780511000042A007"
    action: landing
    item_id: CBO9780511000042A007
  - url: "http://ebooks.cambridge.org/pdf_viewer.jsf?cid=CBO9780511000042A007"
    action: download
    item_id: CBO9780511000042A007
  - { url: "http://ebooks.cambridge.org/search_results.jsf?searchText=peat", action: search, search_text: peat }
  - { url: "https://www.cambridge.org/core/books/bogs/0A1B2C3D4E5F60718293A4B5C6D7E8F9" }
  - { url: "https://www.cambridge.org/core/journals/moss/issue/0A1B2C3D4E5F60718293A4B5C6D7E8F9" }
  - { url: "https://www.cambridge.org/core/journals/moss" }
  - { url: "http://ebooks.cambridge.org/ebook.jsf?bid=CBO9780511000042" }
  - { url: "https://www.cambridge.org/core/services/aop-easybib/export?productIds=0A1B2C3D4E5F60718293A4B5C6D7E8F9" }
  - url: "http://ebooks.cambridge.org/open_pdf/CBO9780511000042A007"
    action: download
    item_id: "CBO9780511000042A007"
  - { url: "https://assets.cambridge.org/97805210/00042/excerpt/9780521000042_excerpt.pdf" }
  - url: "https://www.cambridge.org/core/journals/peat-studies/article/bogs/0A1B2C3D4E5F60718293A4B5C6D7E8F9"
    action: view
    item_id: "0A1B2C3D4E5F60718293A4B5C6D7E8F9"
    title_key: "peat-studies"
  - url: "https://www.cambridge.org/core/services/aop-cambridge-core/content/view/0A1B2C3D4E5F60718293A4B5C6D7E8F9/S1234567931000042a.pdf/bogs.pdf"
    action: download
    item_id: "0A1B2C3D4E5F60718293A4B5C6D7E8F9"
    issn: 1234-5679
  - url: "http://journals.cambridge.org/action/displayAbstract?aid=42&fileId=S1234567931000042"
    action: landing
    item_id: "S1234567931000042"
    issn: 1234-5679
  - url: "http://journals.cambridge.org/download.php?file=%2FPEA%2FPEA4_02%2FS1234567931000042a.pdf"
    action: download
    item_id: "S1234567931000042"
    issn: 1234-5679
  - { url: "http://journals.cambridge.org/action/displayJournal?jid=PEA", title_key: "pea" }
  - { url: "http://journals.cambridge.org/jid_PEA", title_key: "pea" }
  - { url: "http://ebooks.cambridge.org/ebook.jsf?bid=CBO9780120000005", isbn: "9780120000005" }
  - url: "http://ebooks.cambridge.org/open_pdf/CBO9780120000005A004"
    action: download
    item_id: "CBO9780120000005A004"
    isbn: "9780120000005"
