name: Persée
domains: [persee.fr]
rules:
  - { action: view, path: '^/doc/(?<item>[\w-]+)$' }
  - { action: download, path: '^/(docAsPDF|doc)/(?<item>[\w-]+)\.pdf$' }
  - { action: view, path: '^/web/(revues|ouvrages)/home/prescript/article/(?<item>[\w-]+)$' }
  - { action: search, path: "^/search$", text: q }
  - { action: download, path: '^/articleAsPDF/(?<item>[\w-]+)/[^/]+\.pdf$' }
titles:
  from:
    - { path: '/(?<title_key>[a-z0-9]+)_(?<issn>\d{4}-\d{3}[\dx])_\d{4}_' }
    - { path: "^/(collection|web/revues/home/prescript/revue)/(?<title_key>[a-z0-9]+)$" }
examples:
  - {
      url: "https://www.persee.fr/doc/tourb_0000-0042_1971_num_4_2_42",
      action: view,
      item_id: "tourb_0000-0042_1971_num_4_2_42",
    }
  - {
      url: "https://www.persee.fr/docAsPDF/tourb_0000-0042_1971_num_4_2_42.pdf",
      action: download,
      item_id: "tourb_0000-0042_1971_num_4_2_42",
    }
  - {
      url: "https://www.persee.fr/web/revues/home/prescript/article/tourb_0000-0042_1971_num_4_2_42",
      action: view,
      item_id: "tourb_0000-0042_1971_num_4_2_42",
    }
  - { url: "https://www.persee.fr/search?ta=article&q=tourbe", action: search, search_text: "tourbe" }
  - { url: "https://www.persee.fr/issue/tourb_0000-0042_1971_num_4_2" }
  - { url: "https://www.persee.fr/collection/tourb" }
  - { url: "https://www.persee.fr/doc/page/tourb_0000-0042_1971_num_4_2_42/tourb_T1_0042_0000" }
  - {
      url: "http://www.persee.fr/articleAsPDF/tourb_1971_num_4_2_42/article_tourb_1971_num_4_2_42.pdf",
      action: download,
      item_id: tourb_1971_num_4_2_42,
    }
  - url: "https://www.persee.fr/doc/maree_1234-5679_1975_num_16_2_1236"
    action: view
    item_id: "maree_1234-5679_1975_num_16_2_1236"
    issn: 1234-5679
    title_key: "maree"
  - { url: "https://www.persee.fr/collection/maree", title_key: "maree" }
