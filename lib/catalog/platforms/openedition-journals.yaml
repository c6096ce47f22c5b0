name: OpenEdition Journals
domains: [revues.org]
hosts: [journals.openedition.org]
rules:
  # An issue's page has the same form as an article's, and counts as a view too.
  - { action: view, path: '^/(?<journal>[a-z0-9-]+)/(?<number>\d+)$', host: '^journals\.', item: "{journal}/{number}" }
  - { action: download, path: '^/(?<journal>[a-z0-9-]+)/(pdf|epub)/(?<number>\d+)$', item: "{journal}/{number}" }
  - {
      action: view,
      path: '^/(index|document)?(?<number>\d+)(\.html)?$',
      host: '^(?<journal>[^.]+)\.revues\.org$',
      item: "{journal}/{number}",
    }
  - {
      action: download,
      path: '^/(pdf|epub)/(?<number>\d+)$',
      host: '^(?<journal>[^.]+)\.revues\.org$',
      item: "{journal}/{number}",
    }
titles:
  from:
    - { host: '^journals\.', path: "^/(?<title_key>[a-z0-9-]+)(/|$)" }
    - { host: '^(?<title_key>[^.]+)\.revues\.org$' }
examples:
  - { url: "https://journals.openedition.org/tourbe/4242", action: view, item_id: "tourbe/4242" }
  - { url: "https://journals.openedition.org/tourbe/pdf/4242", action: download, item_id: "tourbe/4242" }
  - { url: "http://tourbe.revues.org/4242", action: view, item_id: "tourbe/4242" }
  - { url: "http://tourbe.revues.org/pdf/4242", action: download, item_id: "tourbe/4242" }
  - { url: "https://journals.openedition.org/tourbe/" }
  - { url: "https://journals.openedition.org/tourbe/docannexe/image/4242/img-1.jpg" }
  - url: "https://journals.openedition.org/marees/942"
    action: view
    item_id: "marees/942"
    title_key: "marees"
  - { url: "http://marees.revues.org/", title_key: "marees" }
