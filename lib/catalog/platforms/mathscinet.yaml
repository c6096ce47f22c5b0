name: MathSciNet
aliases: [Mathematical Reviews]
vendors: [AMS, American Mathematical Society]
# The society's own host served it until 2017, as mirrors still do.
hosts:
  - mathscinet.ams.org
  - { host: www.ams.org, path: "^/mathscinet" }
  - { host: ams.org, path: "^/mathscinet" }
  - ams.math.uni-bielefeld.de
  - ams.mpim-bonn.mpg.de
  - ams.u-strasbg.fr
  - ams.impa.br
  - ams.rice.edu
ids:
  rewrite:
    - { from: '^(MR)?0*(?<id>[1-9]\d{0,9})$', to: "MR{id}" }
index: true
rules:
  - action: search
    path: "^/mathscinet/(api/(publications|authors|journals)/search|(publications|authors|journals)-search)/?$"
    text: query
  - { action: landing, path: "^/mathscinet(/article|/relay-station|-getitem)/?$", item: mr }
  - { action: landing, path: '^/mathscinet/(author|(2006/mathscinet/)?search/author\.html|MRAuthorID/\d+)$' }
  - { action: landing, path: '^/mathscinet/(2006/mathscinet/)?pdf/(?<item>\d+)\.pdf$' }

  # The older interface, later kept under /2006.
  - action: landing
    path: '^/mathscinet/(2006/mathscinet/)?search/publdoc\.html$'
    query: { pg1: "^MR$", s1: '^(?<item>(MR)?\d+)$' }
  - { action: landing, path: '^/mathscinet/(2006/mathscinet/)?search/publdoc\.html$', item: mx-pid }
  - action: none
    path: '^/mathscinet/(2006/mathscinet/)?search/publications\.html$'
    query: { fmt: "^(bibtex|amsrefs|endnote|tex)$" }
  - action: search
    path: '^/mathscinet/(2006/mathscinet/)?search(/(publications|authors|journals))?\.html$'
    text: [s4, s5, s6, s7, s1, authorName, journalName]
examples:
  - url: "https://mathscinet.ams.org/mathscinet/api/publications/search?query=knot+groups"
    action: search
    search_text: "knot groups"
  - { url: "https://mathscinet.ams.org/mathscinet/article?mr=9990042", action: landing, item_id: "MR9990042" }
  - { url: "http://www.ams.org/mathscinet-getitem?mr=MR0999042", action: landing, item_id: "MR999042" }
  - { url: "https://mathscinet.ams.org/mathscinet/author?authorId=99942", action: landing }
  - { url: "http://www.ams.org/mathscinet/pdf/9990042.pdf?pg1=MR", action: landing, item_id: "MR9990042" }
  - url: "http://www.ams.org/mathscinet/search/publdoc.html?pg1=MR&s1=9990042"
    action: landing
    item_id: "MR9990042"
  - url: "http://www.ams.org/mathscinet/search/publdoc.html?pg4=TI&s4=knot&r=2&mx-pid=9990042"
    action: landing
    item_id: "MR9990042"
  - { url: "http://www.ams.org/mathscinet/search/publications.html?fmt=bibtex&pg1=MR&s1=9990042" }
  - url: "http://www.ams.org/mathscinet/search/publications.html?pg4=AUCN&s4=&pg5=TI&s5=knot+groups"
    action: search
    search_text: "knot groups"
  - { url: "https://mathscinet.ams.org/mathscinet/api/publications/format?formats=bib&ids=9990042" }
  - { url: "https://mathscinet.ams.org/mathscinet/serials/profile?journalId=9942" }
