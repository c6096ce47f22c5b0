# Resources for teaching and learning.
databases:
  - name: McGraw Hill eBook Library
    domains: [mhebooklibrary.com]
    uses: Atypon
    rules:
      # Books are read whole here, so a book's page is its record. Its contents tab has a query.
      - { action: landing, path: '^/doi/book/(?<doi>10\.\d+/[^/]+)$', query: "^$" }
    examples:
      - {
          url: "https://www.mhebooklibrary.com/doi/book/10.5555/9780000000042",
          action: landing,
          item_id: "10.5555/9780000000042",
          doi: "10.5555/9780000000042",
        }
  - name: National Council of Teachers of English
    aliases: NCTE
    domains: [ncte.org, publicationsncte.org]
    uses: Generic
    rules:
      - { action: download, path: '^/journals/[^/]+/issues/v[\d-]+/(?<item>\d+)/?$' }
    examples:
      - { url: "https://library.ncte.org/journals/moss/issues/v4-2/9042", action: download, item_id: "9042" }
  - name: National Council of Teachers of Mathematics
    aliases: NCTM
    domains: [nctm.org]
    uses: Generic
    rules:
      - { action: download, path: '^/downloadpdf/(view/)?journals/(?<item>.+/article-[^/]+?)\.(xml|pdf)$' }
      - { action: download, path: '^/view/journals/(?<item>.+/article-[^/]+)\.xml$', query: { tab_body: "^pdf" } }
      - { action: landing, path: '^/abstract/journals/(?<item>.+/article-[^/]+)\.xml$' }
      - { action: view, path: '^/view/journals/(?<item>.+/article-[^/]+)\.xml$' }
      - { action: none, path: "^/view/journals/" }
    titles:
      from:
        - { path: "^/([a-z]+/){0,2}journals/(?<title_key>[a-z]+)/" }
    examples:
      - {
          url: "https://pubs.nctm.org/downloadpdf/journals/moss/4/2/article-p42.xml",
          action: download,
          item_id: "moss/4/2/article-p42",
        }
      - {
          url: "https://pubs.nctm.org/view/journals/moss/4/2/article-p42.xml?tab_body=pdf",
          action: download,
          item_id: "moss/4/2/article-p42",
        }
      - {
          url: "https://pubs.nctm.org/abstract/journals/moss/4/2/article-p42.xml",
          action: landing,
          item_id: "moss/4/2/article-p42",
        }
      - {
          url: "https://pubs.nctm.org/view/journals/moss/4/2/article-p42.xml",
          action: view,
          item_id: "moss/4/2/article-p42",
        }
      - { url: "https://pubs.nctm.org/view/journals/moss/4/2/moss.4.issue-2.xml" }
      - url: "https://pubs.nctm.org/view/journals/peat/46/1/article-p88.xml"
        action: view
        item_id: "peat/46/1/article-p88"
        title_key: "peat"
  - name: LibraryAware
    domains: [libraryaware.com]
    uses: Generic
    rules:
      - { action: view, path: '^/(?<item>\d[a-z0-9]{5})$' }
    examples:
      - { url: "https://www.libraryaware.com/42ABCD", action: view, item_id: "42ABCD" }
  - name: MyCow
    domains: [mycow.eu]
    uses: Generic
    rules:
      - { action: view, path: '^/(?<item>([a-z-]+/){1,2}\d+)/show(/[a-z]+)?/?$' }
    examples:
      - {
          url: "https://www.mycow.eu/espace-pro/lettres/42/show/public",
          action: view,
          item_id: "espace-pro/lettres/42",
        }
  - name: Rosen Digital
    domains: [rosendigital.com, rosenlearningcenter.com]
    uses: Generic
    rules:
      - { action: view, path: '^/article/(?<item>\d+)(/|$)' }
    examples:
      - { url: "https://www.rosendigital.com/article/42/4/peat-bogs", action: view, item_id: "42" }
  - name: TeachingBooks
    domains: [teachingbooks.net]
    uses: Generic
    rules:
      - { action: search, path: '^/tb\.cgi$', query: { keywordText1: "." }, text: keywordText1 }
      - { action: landing, path: '^/tb\.cgi$', query: '(^|&)(?<item>[ta]id=\d+)' }
      - { action: view, path: '^/clp\.cgi$', item: master_id }
      - {
          action: view,
          path: '^/(?<kind>book_reading|pronounce|author_collection)\.cgi$',
          query: '(^|&)a?id=(?<id>\d+)',
          item: "{kind}/{id}",
        }
    examples:
      - { url: "https://www.teachingbooks.net/tb.cgi?keywordText1=peat", action: search, search_text: "peat" }
      - { url: "https://www.teachingbooks.net/tb.cgi?tid=9042", action: landing, item_id: "tid=9042" }
      - { url: "https://www.teachingbooks.net/clp.cgi?master_id=9042", action: view, item_id: "9042" }
      - { url: "https://www.teachingbooks.net/book_reading.cgi?id=42", action: view, item_id: "book_reading/42" }
  - name: TumbleBooks
    aliases: TumbleBook Library
    domains: [tumblebooklibrary.com, tumblebooks.com, tumblebookcloud.com, tumblemath.com]
    uses: Generic
    rules:
      - { action: landing, path: '^/book\.aspx$', item: id }
      - {
          action: view,
          path: '^/(Video|\w*Player|\w*Reader|View\w*)\.aspx(/[^/]*)?$',
          query: { ProductID: '^(?<item>\d+)' },
        }
      - { action: search, path: '^/Result\.aspx$', text: key }
    examples:
      - { url: "https://www.tumblebooklibrary.com/book.aspx?id=9042", action: landing, item_id: "9042" }
      - { url: "https://www.tumblebooklibrary.com/Video.aspx?ProductID=9042", action: view, item_id: "9042" }
      - { url: "https://www.tumblebooklibrary.com/Result.aspx?key=peat", action: search, search_text: "peat" }
  - name: Vision Media
    domains: [visionmedia.com.tw]
    uses: Generic
    rules:
      - { action: none, path: "^/video/list/?$" }
    examples:
      - { url: "https://www.visionmedia.com.tw/video/list?tag_name=peat" }
