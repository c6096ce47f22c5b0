name: Wiley Online Library
aliases:
  [
    Wiley,
    "Wiley Online Library *",
    Wiley-Blackwell,
    John Wiley & Sons,
    Wiley InterScience,
    Blackwell Synergy,
    "Wiley Online Books *",
    AGU Journals,
    AnthroSource,
  ]
hosts: [onlinelibrary.wiley.com, "*.onlinelibrary.wiley.com", "*.interscience.wiley.com", doi.wiley.com]
uses: Atypon
# The older site put the page's name after the DOI.
rules:
  # This page then loaded the file from /store.
  - { action: download, path: '^/(wol1/|enhanced/)?doi/(?<doi>10\.\d+/.+)/(pdf|epdf)$' }
  - action: landing
    path: '^/(wol1/)?doi/(?<doi>10\.\d+/.+)/(abstract|summary|otherversions|references|citedby|suppinfo|figures|tables)$'
  - { action: none, path: '^/(wol1/)?doi/(?<doi>10\.\d+/.+)/issuetoc$', item: [] }
  - { action: none, path: '^/(wol1/|enhanced/)?doi/10\.\d+/.+/(asset/|image_[a-z]/)' }
  - { action: view, path: '^/(wol1|enhanced|iucr)/doi/(?<doi>10\.\d+/.+)$' }
  - { action: download, path: '^/store/(?<doi>10\.\d+/.+)/asset/supp?info/[^/]+\.pdf$' }
  - { action: download, path: '^/store/(?<doi>10\.\d+/[^/]+)/asset/[^/]+\.pdf$', leg: 2 }
  # A journal's leaflets lie beside its home page.
  - { action: none, path: "^/store/.+/asset/homepages/" }
  - { action: none, path: '^/(wol1/|agu/|hub/)?(journal|book|bookseries|issue)/(?<doi>10\.\d+/[^/]+)', item: [] }
  - { action: search, path: "^/(advanced/|agu/|hub/|mrw/advanced/)?search/results", text: [q, query] }
  - { action: search, path: "^/(mrw/)?advanced/search/?$" }
  # Wiley InterScience, before that.
  - { action: download, path: '^/cgi-bin/fulltext/(?<item>\d+)/PDFSTART$' }
  - { action: view, path: '^/cgi-bin/fulltext/(?<item>\d+)/HTMLSTART$' }
  - { action: landing, path: '^/(cgi-bin/abstract|journal)/(?<item>\d+)/abstract$' }
  - { action: view, path: '^/(readcube/articles|iucr)/(?<doi>10\.\d+/.+)$' }
furtherPages:
  # The empty form.
  - { path: "^/(mrw/)?advanced/search/?$" }
titles:
  from:
    - { path: '^/(page/)?journal/(?<issn>\d{7}[\dx])' }
    - { doi: '^10\.(1002|1111|1113|1096)/(?<title_key>[a-z]{2,10}\d?)\.v?\d' }
examples:
  - {
      url: "http://onlinelibrary.wiley.com/iucr/10.1107/S0000042",
      action: view,
      item_id: 10.1107/s0000042,
      doi: 10.1107/s0000042,
    }
  - url: "http://onlinelibrary.wiley.com/doi/10.1002/moss.20042/pdf"
    action: download
    item_id: 10.1002/moss.20042
    doi: 10.1002/moss.20042
  - url: "http://onlinelibrary.wiley.com/wol1/doi/10.1002/moss.20042/pdf"
    action: download
    item_id: 10.1002/moss.20042
    doi: 10.1002/moss.20042
  - url: "http://onlinelibrary.wiley.com/store/10.1002/moss.20042/asset/20042_ftp.pdf?v=1"
    action: download
    item_id: "10.1002/moss.20042"
    doi: "10.1002/moss.20042"
  - url: "http://onlinelibrary.wiley.com/store/10.1002/moss.20042/asset/supinfo/moss_sm1.pdf?v=1"
    action: download
    item_id: 10.1002/moss.20042
    doi: 10.1002/moss.20042
  - url: "http://onlinelibrary.wiley.com/doi/10.1002/(SICI)1234-5678(199901)4:2%3C42::AID-MOSS1%3E3.0.CO;2-X/abstract;jsessionid=REDACTED"
    action: landing
    item_id: "10.1002/(sici)1234-5678(199901)4:2<42::aid-moss1>3.0.co;2-x"
    doi: "10.1002/(sici)1234-5678(199901)4:2<42::aid-moss1>3.0.co;2-x"
  - url: "http://onlinelibrary.wiley.com/doi/10.1002/moss.20042/full"
    action: view
    item_id: 10.1002/moss.20042
    doi: 10.1002/moss.20042
  - { url: "http://onlinelibrary.wiley.com/doi/10.1002/moss.v4.2/issuetoc", doi: 10.1002/moss.v4.2 }
  - url: "http://onlinelibrary.wiley.com/doi/10.1002/moss.20042/references"
    action: landing
    item_id: 10.1002/moss.20042
    doi: 10.1002/moss.20042
  - { url: "http://onlinelibrary.wiley.com/doi/10.1002/moss.20042/asset/image_m/fig1" }
  - url: "http://onlinelibrary.wiley.com/enhanced/doi/10.1002/moss.20042/"
    action: view
    item_id: 10.1002/moss.20042
    doi: 10.1002/moss.20042
  - { url: "http://onlinelibrary.wiley.com/journal/10.1002/(ISSN)1234-567X/issues", doi: "10.1002/(issn)1234-567x" }
  - { url: "http://onlinelibrary.wiley.com/book/10.1002/9780000000042", doi: 10.1002/9780000000042 }
  - { url: "http://onlinelibrary.wiley.com/advanced/search/results?start=21", action: search }
  - { url: "http://onlinelibrary.wiley.com/advanced/search", action: search }
  - url: "http://www3.interscience.wiley.com/cgi-bin/fulltext/100000042/PDFSTART"
    action: download
    item_id: "100000042"
  - url: "http://www3.interscience.wiley.com/cgi-bin/fulltext/100000042/HTMLSTART"
    action: view
    item_id: "100000042"
  - { url: "http://www3.interscience.wiley.com/journal/100000042/abstract", action: landing, item_id: "100000042" }
  - url: "https://agupubs.onlinelibrary.wiley.com/doi/pdf/10.1029/2031GL000042"
    action: download
    item_id: 10.1029/2031gl000042
    doi: 10.1029/2031gl000042
  - { url: "https://onlinelibrary.wiley.com/toc/12345678/2021/4/2" }
  - { url: "https://onlinelibrary.wiley.com/journal/12345678" }
  - { url: "https://onlinelibrary.wiley.com/" }
  - { url: "https://www.wiley.com/en-us/shop", database_name: null }
  - { url: "http://onlinelibrary.wiley.com/store/10.1002/(ISSN)1234-567X/asset/homepages/guide.pdf" }
  - { url: "https://onlinelibrary.wiley.com/page/journal/12345679/homepage/forauthors.html", issn: 1234-5679 }
  - url: "http://onlinelibrary.wiley.com/journal/10.1002/(ISSN)1234-5679/homepage/Contact.html"
    doi: "10.1002/(issn)1234-5679"
    issn: 1234-5679
  - url: "https://onlinelibrary.wiley.com/doi/full/10.1111/peat.12024"
    action: view
    item_id: "10.1111/peat.12024"
    doi: "10.1111/peat.12024"
    title_key: "peat"
