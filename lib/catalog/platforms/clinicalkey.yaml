name: ClinicalKey
aliases: ["ClinicalKey *"]
vendors: [Elsevier]
domains: [clinicalkey.com, clinicalkey.fr, clinicalkey.es, clinicalkey.com.au, clinicalkey.jp]
hosts: [clinicalkeymeded.elsevier.com]
rules:
  # The site's pages differ only after the `#`, so its calls for content are all that the log holds.
  - { action: view, path: "^/([a-z]+/)?(ui/)?service/content/html/?$", query: { eid: "^(?<item>.+)$" } }
  - action: download
    path: '^/([a-z]+/)?(ui/)?(service|api)/content/pdf/(watermarked/)?(?<item>\d+-s2\.0-[^/]+?)(\.pdf)?$'
  - { action: view, path: '^/([a-z]+/)?(ui/)?service/content/ck/(?<item>\d+-s2\.0-[^/]+)$' }
  - action: search
    path: "^/([a-z]+/)?(ui/)?service/search/?$"
    query: "(^|&)(query|q|text)=[^&]"
    text: [query, q, text]

  # ClinicalKey Student has pages of its own.
  - { action: none, path: "^/(student/([a-z]+/)?)?content/toc/" }
  - { action: view, path: '^/(student/([a-z]+/)?)?content/[a-z_]+/(?<item>\d+-s2\.0-[^/#]+)/?(#.*)?$' }
  - { action: search, path: "^/student/([a-z]+/)?search(/[a-z]+)?/?$", query: "(^|&)(query|q)=[^&]", text: [query, q] }
  - { action: view, path: '^/reader/books/(?<item>\d[\dx]+)(/(epubcfi|pageid|page)/.*)?$' }
titles:
  from:
    - { item: '^\d+-s2\.0-(S(?<issn>\d{7}[\dx])|B(?<isbn>97[89]\d{10}))' }
examples:
  - url: "https://www.clinicalkey.com/ui/service/content/html?eid=1-s2.0-S1234567820300019&html=true"
    action: view
    item_id: "1-s2.0-S1234567820300019"
  - url: "https://www.clinicalkey.com/service/content/pdf/watermarked/1-s2.0-S1234567820300019.pdf"
    action: download
    item_id: "1-s2.0-S1234567820300019"
  - { url: "https://www.clinicalkey.com/service/content/ck/6-s2.0-9942", action: view, item_id: "6-s2.0-9942" }
  - url: "https://www.clinicalkey.com/ui/service/search?query=gout+diet&start=0"
    action: search
    search_text: "gout diet"
  - { url: "https://www.clinicalkey.com/student/content/toc/3-s2.0-C20310000042" }
  - url: "https://www.clinicalkey.com/student/nursing/content/book/3-s2.0-B9780120000001000012"
    action: view
    item_id: "3-s2.0-B9780120000001000012"
  - { url: "https://www.clinicalkey.com/student/search?query=gout", action: search, search_text: "gout" }
  - url: "https://clinicalkeymeded.elsevier.com/reader/books/9780120000001/epubcfi/6/2"
    action: view
    item_id: "9780120000001"
  - { url: "https://www.clinicalkey.com/ui/service/search/autosuggest?query=gou" }
  - { url: "https://www.clinicalkey.com/service/browse/1-s2.0-S1234567820X00011/toc?start=0" }
  - url: "https://www.clinicalkey.com/service/content/pdf/watermarked/1-s2.0-S1234567931303908.pdf"
    action: download
    item_id: "1-s2.0-S1234567931303908"
    issn: 1234-5679
  - url: "https://www.clinicalkey.com/student/content/book/3-s2.0-B978012000000500032X"
    action: view
    item_id: "3-s2.0-B978012000000500032X"
    isbn: "9780120000005"
