name: Ebook Central
aliases: [ProQuest Ebook Central, ebrary, EBL, Ebook Library, Academic Complete, College Complete, ProQuest eBooks]
vendors: [ProQuest, Clarivate]
# ebrary and EBL were merged into it.
domains: [ebrary.com, eblib.com, eblib.com.au]
hosts: [ebookcentral.proquest.com, "*.ebookcentral.proquest.com"]
rules:
  # The folder after /lib is the library. A book's page is its record, with a description and the ways to read it.
  - { action: landing, path: '^/lib/[^/]+/(detail|docDetail)\.action$', item: docID }
  # The reader then fetches every page by itself; those calls have no action.
  - { action: view, path: '^/lib/[^/]+/reader\.action$', item: docID }
  - { action: search, path: '^/lib/[^/]+/(search|advancedSearch)\.action$', text: [query, p00] }
  - { action: download, path: '^/lib/[^/]+/(doc|full|chapter)?Download\.action$', item: docID }
  # The search page keeps its text after a #, and asks for the results here.
  - { action: search, path: "^/ebc/api/search/?$", text: query }
  # ebrary's permanent links.
  - { action: landing, path: "^/lib/[^/]+/Doc$", query: { id: '^(?<item>\d+)' } }
  - { action: landing, path: '^/id/(?<item>\d+)/?$' }
  # EBL. Its reader puts the session in the first folder.
  - {
      action: landing,
      path: '^/(patron|choice|EBLPublic)/(FullRecord\.aspx|PublicFullRecord\.aspx|PublicView\.do)$',
      item: [p, ptiID],
    }
  - { action: view, path: '^(/[^/]+)?/Reader\.aspx$', item: p }
  - { action: search, path: '^/patron/(SearchResults|AdvancedSearch)\.aspx$', text: q }
  - { action: download, path: '^/patron/Download\.aspx$', item: p }
titles:
  from:
    - { item: '^(?<title_key>\d+)$' }
examples:
  - {
      url: "https://ebookcentral.proquest.com/lib/tidal/detail.action?docID=9000042",
      action: landing,
      item_id: "9000042",
    }
  - { url: "http://site.ebrary.com/lib/tidal/docDetail.action?docID=19000042", action: landing, item_id: "19000042" }
  - {
      url: "https://ebookcentral.proquest.com/lib/tidal/reader.action?docID=9000042&ppg=7",
      action: view,
      item_id: "9000042",
    }
  - {
      url: "https://ebookcentral.proquest.com/lib/tidal/search.action?query=salt+marsh",
      action: search,
      search_text: "salt marsh",
    }
  - {
      url: "http://site.ebrary.com/lib/tidal/search.action?p00=tidal+mills",
      action: search,
      search_text: "tidal mills",
    }
  - {
      url: "https://ebookcentral.proquest.com/lib/tidal/docDownload.action?docID=9000042",
      action: download,
      item_id: "9000042",
    }
  - {
      url: "https://ebookcentral.proquest.com/ebc/api/search?query=salt+roads&pageNo=1",
      action: search,
      search_text: "salt roads",
    }
  - { url: "http://site.ebrary.com/lib/tidal/Doc?id=19000042", action: landing, item_id: "19000042" }
  - { url: "http://site.ebrary.com/id/19000042", action: landing, item_id: "19000042" }
  - { url: "http://tidal.eblib.com/patron/FullRecord.aspx?p=9000042", action: landing, item_id: "9000042" }
  - {
      url: "https://public.ebookcentral.proquest.com/choice/publicfullrecord.aspx?p=9000042",
      action: landing,
      item_id: "9000042",
    }
  - { url: "http://reader.eblib.com/(S(abc))/Reader.aspx?p=9000042", action: view, item_id: "9000042" }
  - { url: "http://tidal.eblib.com.au/patron/SearchResults.aspx?q=moss", action: search, search_text: "moss" }
  - { url: "http://tidal.eblib.com/patron/Download.aspx?p=9000042", action: download, item_id: "9000042" }
  - { url: "https://ebookcentral.proquest.com/lib/tidal/home.action" }
  - { url: "https://ebookcentral.proquest.com/lib/tidal/docImage.action?encrypted=abc" }
  - { url: "https://ebookcentral.proquest.com/covers/9000042-l.jpg" }
  - url: "https://ebookcentral.proquest.com/lib/marsh/reader.action?docID=9942"
    action: view
    item_id: "9942"
    title_key: "9942"
