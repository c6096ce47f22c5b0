family: McGraw Hill Medical platform
rules:
  - {
      action: view,
      path: '^/(content|CaseContent|drugs|patientEdHandouts|MultimediaPlayer)\.aspx$',
      query: '(^|&)(sectionid|aid|gbosID|MultimediaID)=(?<item>\d+)',
    }
  - { action: search, path: '^/SearchResults\.aspx$', text: [q, searchStr] }
examples:
  - {
      url: "https://accessmedicine.mhmedical.com/content.aspx?bookid=9042&sectionid=900000042",
      action: view,
      item_id: "900000042",
    }
  - {
      url: "https://accessmedicine.mhmedical.com/searchresults.aspx?q=marsh+fever",
      action: search,
      search_text: "marsh fever",
    }
  - { url: "https://accessmedicine.mhmedical.com/book.aspx?bookid=9042" }
