name: University of Chicago Press Journals
aliases: [University of Chicago Press, Chicago Journals]
hosts: [journals.uchicago.edu, "*.journals.uchicago.edu"]
uses: Atypon
examples:
  - url: "https://www.journals.uchicago.edu/doi/pdfplus/10.1086/900042"
    action: download
    item_id: 10.1086/900042
    doi: 10.1086/900042
  - { url: "https://www.journals.uchicago.edu/journals/moss/about" }
  - { url: "https://www.uchicago.edu/", database_name: null }
