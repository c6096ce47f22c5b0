name: JoVE
aliases: [Journal of Visualized Experiments, "JoVE *"]
domains: [jove.com]
rules:
  - { action: view, path: '^/([a-z]{2}/)?(v|t|video|science-education(/v)?)/(?<item>\d+)(/[^/]*)?$' }
  - { action: download, path: '^/pdf/(?<item>\d+)(/[^/]*)?$' }
  - { action: search, path: "^/([a-z]{2}/)?search$", text: [query, q] }
examples:
  - { url: "https://app.jove.com/v/900042/staining-moss", action: view, item_id: "900042" }
  - { url: "https://www.jove.com/pdf/900042/staining-moss", action: download, item_id: "900042" }
  - { url: "https://www.jove.com/search?query=moss", action: search, search_text: "moss" }
  - { url: "https://www.jove.com/science-education-library/42/moss-biology" }
