# Law in English: cases, arbitration and study aids.
databases:
  - name: BAILII
    domains: [bailii.org]
    uses: [Generic]
    rules:
      - { action: view, path: '^/cgi-bin/(format|markup)\.cgi$', query: { doc: '^/?(?<item>.+)\.html$' } }
      - { action: view, path: '^/(?<item>[a-z]{2,3}/(cases|legis|other|journals)/.+/\d{4}/[^/]*\d[^/]*)\.html$' }
      - { action: search, path: '^/cgi-bin/(lucy|sino)_search[_\d]*\.cgi$', text: query }
    examples:
      - {
          url: "https://www.bailii.org/cgi-bin/format.cgi?doc=/ew/cases/EWHC/2031/42.html",
          action: view,
          item_id: ew/cases/EWHC/2031/42,
        }
      - { url: "https://www.bailii.org/ew/cases/EWHC/2031/42.html", action: view, item_id: ew/cases/EWHC/2031/42 }
      - { url: "https://www.bailii.org/cgi-bin/sino_search_1.cgi?query=turbary", action: search, search_text: turbary }
  - name: AustLII
    domains: [austlii.edu.au]
    uses: [Generic]
    rules:
      - {
          action: view,
          path: '^(/cgi-bin/(viewdoc|sinodisp))?/(?<item>au/(cases|legis|journals|other)/.+/[^/]*\d[^/]*)\.html$',
        }
      - { action: search, path: '^/cgi-bin/sinosrch\.cgi$', text: query }
    examples:
      - {
          url: "https://www.austlii.edu.au/cgi-bin/viewdoc/au/cases/cth/HCA/2031/42.html",
          action: view,
          item_id: au/cases/cth/HCA/2031/42,
        }
      - { url: "https://www.austlii.edu.au/cgi-bin/sinosrch.cgi?query=turbary", action: search, search_text: turbary }
  - name: Fastcase
    domains: [fastcase.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/results$", query: { docUid: '^(?<item>\d+)$' } }
    examples:
      - { url: "https://fc7.fastcase.com/results?q=turbary&docUid=4711", action: view, item_id: "4711" }
  - name: vLex
    domains: [vlex.com, vlex.es]
    uses: [Generic]
    rules:
      - { action: view, path: '^/vid/([^/]*-)?(?<item>\d+)$' }
    examples:
      - { url: "https://app.vlex.com/vid/marsh-v-fen-4711", action: view, item_id: "4711" }
  - name: Kluwer Arbitration
    domains: [kluwerarbitration.com]
    ids: { case: lower }
    uses: [Generic]
    rules:
      - { action: download, path: '^/(document/print|CommonUI/print\.aspx)$', item: ids }
      - { action: view, path: "^/document/(?<item>[^/]+)$" }
      - { action: view, path: '^/CommonUI/document\.aspx$', item: id }
    examples:
      - {
          url: "https://www.kluwerarbitration.com/document/print?ids=kli-ka-4711&title=PDF",
          action: download,
          item_id: kli-ka-4711,
        }
      - { url: "https://www.kluwerarbitration.com/document/kli-ka-4711", action: view, item_id: kli-ka-4711 }
      - {
          url: "https://www.kluwerarbitration.com/CommonUI/document.aspx?id=kli-ka-4711",
          action: view,
          item_id: kli-ka-4711,
        }
  - name: Kluwer Law Online
    domains: [kluwerlawonline.com]
    uses: [Generic]
    rules:
      - { action: landing, path: "^/JournalArticle/.+/(?<item>[^/]+)$" }
      - { action: download, path: "^/api/Product/CitationPDFURL$", query: { file: '(?<item>[^/\\]+)\.pdf$' } }
      - { action: search, path: "^/SearchContent(/|$)", text: searchText }
    examples:
      - {
          url: "https://kluwerlawonline.com/journalarticle/Marsh+Law+Review/4.2/MALR2031042",
          action: landing,
          item_id: MALR2031042,
        }
      - {
          url: "https://kluwerlawonline.com/api/Product/CitationPDFURL?file=Journals%5CMALR%5CMALR2031042.pdf",
          action: download,
          item_id: MALR2031042,
        }
      - {
          url: "https://kluwerlawonline.com/SearchContent/query=?searchText=turbary",
          action: search,
          search_text: turbary,
        }
  - name: Global Arbitration Review
    domains: [globalarbitrationreview.com]
    uses: [Generic]
    rules:
      - { action: download, path: "^/(?<item>(guide|review|survey|insight)/.+)/download$" }
      - { action: view, path: "^/((guide|review|survey)/.+/)?article/(?<item>[^/]+)" }
      - { action: view, path: "^/(?<item>[^/-]+(-[^/-]+){4,})$" }
    examples:
      - {
          url: "https://globalarbitrationreview.com/review/marsh-review/2031/download",
          action: download,
          item_id: review/marsh-review/2031,
        }
      - {
          url: "https://globalarbitrationreview.com/article/marsh-award-set-aside",
          action: view,
          item_id: marsh-award-set-aside,
        }
      - {
          url: "https://globalarbitrationreview.com/tribunal-rules-on-marsh-drainage",
          action: view,
          item_id: tribunal-rules-on-marsh-drainage,
        }
  - name: Investor-State LawGuide
    domains: [investorstatelawguide.com]
    uses: [Generic]
    rules:
      - { action: landing, path: "^/view-[a-z-]+-details?/[^/]+/(?<item>.+)$" }
    examples:
      - {
          url: "https://app.investorstatelawguide.com/view-dispute-detail/Marsh%20v.%20Fen/aBcD",
          action: landing,
          item_id: aBcD,
        }
  - name: West Academic Study Aids
    hosts: [subscription.westacademic.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/book/(Preview|Read|View)$", query: { chapterUri: '/books/(?<item>.+)\.xml' } }
    examples:
      - {
          url: "https://subscription.westacademic.com/book/Read?chapterUri=/data/books/4711/docbook/04_chapter02.xml",
          action: view,
          item_id: 4711/docbook/04_chapter02,
        }
  - name: Aspen Learning Library
    domains: [aspenlearninglibrary.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/(epubreader|pdfreader|reader)/(?<item>[^/]+)" }
      - { action: landing, path: "^/product/(?<item>[^/]+)" }
    examples:
      - { url: "https://aspenlearninglibrary.com/epubreader/law-of-marshes", action: view, item_id: law-of-marshes }
      - { url: "https://aspenlearninglibrary.com/product/law-of-marshes", action: landing, item_id: law-of-marshes }
  - name: LawNet
    domains: [lawnet.sg, lawnet.com.sg, lawnet.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/lawnet/group/lawnet/page-content$", query: 'contentDocID=/?(?<item>[^&]+)\.xml' }
    examples:
      - {
          url: "https://www.lawnet.sg/lawnet/group/lawnet/page-content?contentDocID=/Judgment/4711-M.xml",
          action: view,
          item_id: Judgment/4711-M,
        }
