name: Thieme Connect
aliases: [Thieme Journals, Thieme eJournals, Thieme E-Books & E-Journals]
domains: [thieme-connect.com, thieme-connect.de]
rules:
  - { action: landing, path: '^/(products/)?(ejournals|ebooks)/abstract/(?<doi>10\.\d+/.+)$' }
  - { action: view, path: '^/(products/)?(ejournals|ebooks)/(html|lookinside)/(?<doi>10\.\d+/.+)$' }
  - { action: download, path: '^/(products/)?(ejournals|ebooks)/(pdf|epub)/(?<doi>10\.\d+/.+)$' }
  - { action: none, path: '^/(products/)?(ejournals|ebooks)/(issue|journal|book|toc)/(?<doi>10\.\d+/.+)$', item: [] }
  - { action: search, path: "^/(products/)?(all|ejournals|ebooks)/search$", text: [query, searchString] }
titles:
  from:
    - { path: '/journal/10\.1055/(?<title_key>s-\d{8})$' }
examples:
  - {
      url: "https://www.thieme-connect.com/products/ejournals/abstract/10.1055/s-0099-42",
      action: landing,
      item_id: "10.1055/s-0099-42",
      doi: "10.1055/s-0099-42",
    }
  - {
      url: "https://www.thieme-connect.com/products/ejournals/html/10.1055/s-0099-42",
      action: view,
      item_id: "10.1055/s-0099-42",
      doi: "10.1055/s-0099-42",
    }
  - {
      url: "https://www.thieme-connect.com/products/ejournals/pdf/10.1055/s-0099-42.pdf",
      action: download,
      item_id: "10.1055/s-0099-42",
      doi: "10.1055/s-0099-42",
    }
  - { url: "https://www.thieme-connect.com/products/ejournals/issue/10.1055/s-099-42", doi: "10.1055/s-099-42" }
  - { url: "https://www.thieme-connect.com/products/all/search", action: search }
  - { url: "https://www.thieme-connect.com/products/all/home.html" }
  - url: "https://www.thieme-connect.de/products/ejournals/journal/10.1055/s-00009942"
    doi: "10.1055/s-00009942"
    title_key: "s-00009942"
