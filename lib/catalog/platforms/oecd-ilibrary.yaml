name: OECD iLibrary
aliases: [OECD, SourceOECD]
domains: [oecd-ilibrary.org, sourceoecd.org, { domain: keepeek.com, path: ^/Digital-Asset-Management/oecd/ }]
rules:
  # A link under /deliver redirects to the file.
  - { action: download, path: '^/deliver/(?<item>[^/]+)\.(pdf|epub)$' }
  - { action: download, path: '^/docserver/(download/)?(?<item>[^/]+)\.(pdf|epub)$', leg: 2 }
  - { action: view, path: '^/[a-z-]+/([^/]+/)?[^/_]+_(?<item>[\w-]+)$', host: '^read\.' }
  - { action: view, path: '^/Digital-Asset-Management/oecd/.+_(?<item>[\w-]+)$' }
  - { action: view, path: '^/sites/(?<item>[\w-]+)/([\d/]+/)?index\.html$' }
  # A series' id is its ISSN, without a language.
  - { action: landing, path: '^/[a-z-]+/([^/]+/){0,2}[^/_]+_(?<item>[\w-]+-(en|fr|de|es))$' }
  - { action: search, path: "^/search(/advancedsearch)?$", text: value1 }
titles:
  from:
    - { path: '(/serial/|_)(?<issn>\d{7}[\dx])$' }
examples:
  - {
      url: "https://www.oecd-ilibrary.org/docserver/9789200000042-en.pdf?expires=1",
      action: download,
      item_id: "9789200000042-en",
    }
  - {
      url: "https://read.oecd-ilibrary.org/environment/peat-outlook_9789200000042-en",
      action: view,
      item_id: "9789200000042-en",
    }
  - { url: "https://www.oecd-ilibrary.org/sites/0a0b0c42-en/index.html", action: view, item_id: "0a0b0c42-en" }
  - {
      url: "https://www.oecd-ilibrary.org/environment/peat-outlook_9789200000042-en",
      action: landing,
      item_id: "9789200000042-en",
    }
  - { url: "https://www.oecd-ilibrary.org/search?value1=peat&option1=quicksearch", action: search, search_text: "peat" }
  - { url: "https://www.oecd-ilibrary.org/environment/peat-outlook_19990042" }
  - { url: "https://www.oecd-ilibrary.org/deliver/9789200000042-en.pdf", action: download, item_id: "9789200000042-en" }
  - {
      url: "https://www.keepeek.com/Digital-Asset-Management/oecd/environment/peat_9789200000042-en",
      action: view,
      item_id: "9789200000042-en",
    }
  - { url: "http://www.oecd-ilibrary.org/content/serial/12345679", issn: 1234-5679 }
  - url: "https://www.oecd-ilibrary.org/environment/the-future-of-peatlands_9780120000005-en"
    action: landing
    item_id: "9780120000005-en"
    isbn: "9780120000005"
