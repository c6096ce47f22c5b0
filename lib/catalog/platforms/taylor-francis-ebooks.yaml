name: Taylor & Francis eBooks
aliases: [T&F eBooks, Routledge eBooks, CRCnetBASE, Taylor & Francis Books]
vendors: [Informa]
domains: [taylorfrancis.com, tandfebooks.com, crcnetbase.com]
# The last two were on Atypon until 2017.
uses: Atypon
rules:
  - { action: landing, path: '^/(chapters|entries)/([a-z-]+/)?(?<doi>10\.\d+/[^/]+)(/[^/]*)?$' }
  - { action: landing, path: '^/books/(e/)?[\dx]+/chapters/(?<doi>10\.\d+/[^/]+)/?$' }
  - { action: none, path: '^/books/([a-z-]+/)?(?<doi>10\.\d+/[^/]+)', item: [] }
  - { action: search, path: "^/(search(/[a-z]+)?|advance-search)/?$", text: key }
  # These two pages then ask /v4/content where the file is, which therefore has no action.
  - { action: download, path: '^/reader/download/(?<item>[\da-f-]{36})(/|$)' }
  - { action: view, path: '^/reader/read-online/(?<item>[\da-f-]{36})(/|$)' }
  - { action: view, path: "^/(pdf|epub)viewer/?$" }
  - action: download
    path: "^/content/(books|chapters)/([a-z-]+/)?download$"
    query: { identifierValue: "^(?<item>.+)$" }
    doi: identifierValue
    redirect: true
  # The older site had no page for a chapter: the book was the item, and this its record.
  - { action: landing, host: 'tandfebooks\.com$', path: "^/action/showBook$", doi: doi }
  - { action: download, path: '^/v\d+/content/(pdf|epub)-download$', doi: doi, redirect: true }
titles:
  from:
    - { path: "/content/", query: { isbn: "^(?<isbn>.+)$" } }
examples:
  - {
      url: "https://api.taylorfrancis.com/v3/content/pdf-download?doi=10.4324/9780000000042-3",
      action: download,
      item_id: 10.4324/9780000000042-3,
      doi: 10.4324/9780000000042-3,
    }
  - url: "https://www.taylorfrancis.com/chapters/edit/10.4324/9780000000042-3/bog-moss"
    action: landing
    item_id: 10.4324/9780000000042-3
    doi: 10.4324/9780000000042-3
  - url: "https://www.taylorfrancis.com/books/e/9780000000042/chapters/10.4324/9780000000042-3"
    action: landing
    item_id: 10.4324/9780000000042-3
    doi: 10.4324/9780000000042-3
  - { url: "https://www.taylorfrancis.com/books/mono/10.4324/9780000000042/peat-soils", doi: 10.4324/9780000000042 }
  - { url: "https://www.taylorfrancis.com/books/9780000000042" }
  - { url: "https://www.taylorfrancis.com/search?key=peat%20soils", action: search, search_text: peat soils }
  - url: "https://www.taylorfrancis.com/reader/download/0a1b2c3d-0000-4000-8000-000000000042/chapter/pdf?context=ubx"
    action: download
    item_id: "0a1b2c3d-0000-4000-8000-000000000042"
  - url: "https://www.taylorfrancis.com/reader/read-online/0a1b2c3d-0000-4000-8000-000000000042/book/epub"
    action: view
    item_id: "0a1b2c3d-0000-4000-8000-000000000042"
  - { url: "https://www.taylorfrancis.com/pdfviewer/", action: view }
  - url: "https://api.taylorfrancis.com/content/books/mono/download?identifierName=doi&identifierValue=10.4324/9780000000042"
    action: download
    item_id: 10.4324/9780000000042
    doi: 10.4324/9780000000042
  - { url: "https://api.taylorfrancis.com/v4/content/0a1b2c3d-0000-4000-8000-000000000042?render=false" }
  - url: "http://www.tandfebooks.com/action/showBook?doi=10.4324/9780000000042"
    action: landing
    item_id: 10.4324/9780000000042
    doi: 10.4324/9780000000042
  - url: "http://www.tandfebooks.com/doi/view/10.4324/9780000000042"
    action: view
    item_id: 10.4324/9780000000042
    doi: 10.4324/9780000000042
  - url: "http://www.crcnetbase.com/doi/pdfplus/10.1201/b90042-3"
    action: download
    item_id: 10.1201/b90042-3
    doi: 10.1201/b90042-3
  - url: "https://api.taylorfrancis.com/v3/content/pdf-download?isbn=9780120000005"
    action: download
    isbn: "9780120000005"
