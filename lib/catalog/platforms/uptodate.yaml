name: UpToDate
aliases: [UpToDate Anywhere, UpToDate Advanced]
vendors: [Wolters Kluwer]
domains: [uptodate.com, uptodate.cn, uptodateonline.com, utdol.com]
rules:
  # Calls under /services repeat the page's own request, so they have no action.
  - { action: search, path: "^/contents/search$", text: search }
  - { action: none, path: "^/contents/(table-of-contents|image|authors-and-editors)(/|$)" }
  - { action: view, path: "^/contents/([a-z]{2}(-[a-z]{2,4})?/)?(?<item>[a-z0-9-]+)(/print)?$" }
  - { action: view, path: '^/online/content/topic\.do$', item: topicKey }
examples:
  - { url: "https://www.uptodate.com/contents/search?search=marsh+fever", action: search, search_text: "marsh fever" }
  - { url: "https://www.uptodate.com/contents/table-of-contents" }
  - {
      url: "https://www.uptodate.com/contents/treatment-of-marsh-fever?search=marsh&source=search_result",
      action: view,
      item_id: "treatment-of-marsh-fever",
    }
  - { url: "https://www.uptodate.com/online/content/topic.do?topicKey=marsh/42", action: view, item_id: "marsh/42" }
  - { url: "https://www.uptodate.com/services/app/contents/search/autocomplete/json?term=mar" }
  - { url: "https://www.uptodate.com/contents/treatment-of-marsh-fever/abstract/4" }
