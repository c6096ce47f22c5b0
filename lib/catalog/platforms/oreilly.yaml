name: O'Reilly
aliases:
  [
    Safari Books Online,
    Safari Tech Books,
    O'Reilly Safari,
    O'Reilly for Higher Education,
    O'Reilly Learning,
    O'Reilly Online Learning,
    O'Reilly Media,
  ]
vendors: [ProQuest]
domains: [oreilly.com, safaribooksonline.com, oreillystatic.com]
# A book or a course is its ISBN or product code. A chapter or a clip adds its own name.
ids: { case: lower }
rules:
  - { action: view, path: '^/library/view/[^/]+/(?<work>\w+)/(?<part>.+)\.x?html?$', item: "{work}/{part}" }
  # Once the reader is open, this call is the only trace of the next chapter.
  - action: view
    path: '^/api/v2/epubs/urn:orm:book:(?<work>\w+)/files/(?<part>.+)\.x?html?$'
    item: "{work}/{part}"
  - action: view
    path: '^/(videos|library/view|course|learning-paths)/[^/]+/(?<work>\d\w+)/(?<part>[\w-]+)/?$'
    item: "{work}/{part}"
  # A work's record, which library catalogues link to.
  - action: landing
    path: '^/(library/view|videos|course|learning-paths|live-events|live-training|scenarios|interactive-lab)/[^/]+/(?<item>\d\w+)/?$'
  - { action: landing, path: '^/live-events/[^/]+/(?<item>\d+)/\d+/?$' }
  - { action: search, path: "^/(api/v[12]/)?search/?$", text: [q, query] }
  # Safari Books Online. A book's own address, without a section, is its contents page.
  - action: view
    host: '^(proquest\w*|techbus|my|search|ssl|academic)\.safaribooksonline\.com$'
    path: '^/((book|video)/([a-z-][^/]*/){1,2})?(?<work>\d[\dx-]{8,16})/([^/]+/)?(?<part>[^/]+)/?$'
    item: "{work}/{part}"
titles:
  from:
    - { path: '^/(library/view/[^/]+/|api/v2/epubs/urn:orm:book:)(?<isbn>[01]\d{8}[\dx])(/|$)' }
examples:
  - url: "https://learning.oreilly.com/library/view/peat-in-practice/9780000000042/xhtml/ch01.xhtml"
    action: view
    item_id: "9780000000042/xhtml/ch01"
  - url: "https://learning.oreilly.com/api/v2/epubs/urn:orm:book:9780000000042/files/ch02.html"
    action: view
    item_id: "9780000000042/ch02"
  - url: "https://learning.oreilly.com/videos/peat-in-practice/9780000000042/9780000000042-video1_1/"
    action: view
    item_id: "9780000000042/9780000000042-video1_1"
  - url: "https://learning.oreilly.com/library/view/peat-in-practice/9780000000042/"
    action: landing
    item_id: "9780000000042"
  - { url: "https://learning.oreilly.com/videos/-/9780000000042/", action: landing, item_id: "9780000000042" }
  - {
      url: "https://learning.oreilly.com/learning-paths/peat/9780000000042/",
      action: landing,
      item_id: "9780000000042",
    }
  - url: "https://learning.oreilly.com/learning-paths/peat/9780000000042/9780000000042-part1/"
    action: view
    item_id: "9780000000042/9780000000042-part1"
  - url: "https://learning.oreilly.com/live-events/peat-in-a-day/0000000000042/0000000000043/"
    action: landing
    item_id: "0000000000042"
  - { url: "https://learning.oreilly.com/search/?q=peat+pumps", action: search, search_text: peat pumps }
  - { url: "https://learning.oreilly.com/api/v2/search/?query=peat", action: search, search_text: peat }
  - url: "http://proquest.safaribooksonline.com/book/engineering/9780000000042/pumps/ch01_html"
    action: view
    item_id: "9780000000042/ch01_html"
  - { url: "https://learning.oreilly.com/home/" }
  - { url: "https://learning.oreilly.com/topics/engineering/" }
  - { url: "https://learning.oreilly.com/playlists/0a1b2c3d-0000-4000-8000-00000000abcd/" }
  - { url: "https://learning.oreilly.com/library/cover/9780000000042/" }
  - { url: "https://learning.oreilly.com/library/view/peat-in-practice/9780000000042/images/fig1.png" }
  - { url: "https://learning.oreilly.com/api/v2/epubs/urn:orm:book:9780000000042/table-of-contents/" }
  - { url: "https://learning.oreilly.com/api/v2/search/autocomplete/?query=pe" }
  - { url: "http://proquest.safaribooksonline.com/book/engineering/9780000000042" }
  - url: "https://learning.oreilly.com/library/view/peat-in-a/0120000008/ch01.html"
    action: view
    item_id: "0120000008/ch01"
    isbn: "9780120000005"
