name: Oxford Academic
aliases: [OUP, Oxford University Press, Oxford Journals, Oxford Journals Archive]
domains: [oxfordjournals.org]
hosts: [academic.oup.com, oup.silverchair-cdn.com]
# The journals were on HighWire until 2017.
uses: [Silverchair, HighWire]
rules:
  - { action: search, path: "^/(cgi/searchresults|search)$", text: [fulltext, q, title] }
examples:
  - { url: "http://services.oxfordjournals.org/cgi/searchresults?fulltext=peat", action: search, search_text: peat }
  - { url: "https://academic.oup.com/moss/article/9/2/42/7000042", action: view, item_id: moss/9/2/42 }
  - url: "https://academic.oup.com/moss/article-pdf/9/2/42/5000042/abc042.pdf"
    action: download
    item_id: moss/9/2/42
  - { url: "http://moss.oxfordjournals.org/content/9/2/42.full.pdf", action: download, item_id: moss/9/2/42 }
  - { url: "https://academic.oup.com/edited-volume/42/chapter/4200", action: view, item_id: "4200" }
  - { url: "https://academic.oup.com/book/42" }
  - { url: "https://academic.oup.com/moss/issue/9/2" }
  - { url: "https://global.oup.com/academic/", database_name: null }
