name: Oxford English Dictionary
aliases: [OED]
vendors: [OUP, Oxford University Press]
domains: [oed.com]
ids: { case: lower }
rules:
  - { action: view, path: '^/dictionary/(?<item>[^/]+_[a-z-]+\d*)/?$' }
  - { action: search, path: "^/search(/(dictionary|thesaurus|advanced(/[a-z]+)?))?/?$", text: [q, q_0, textTermText0] }
  # Until 2023.
  - { action: view, path: '^/(view|viewdictionaryentry)/Entry/(?<item>\d+)/?$' }
examples:
  - { url: "https://www.oed.com/dictionary/turbary_n1?tab=meaning_and_use", action: view, item_id: turbary_n1 }
  - { url: "https://www.oed.com/search/dictionary/?scope=Entries&q=turbary", action: search, search_text: turbary }
  - { url: "http://www.oed.com/view/Entry/900042?redirectedFrom=turbary", action: view, item_id: "900042" }
  - { url: "https://www.oed.com/dictionary/" }
  - { url: "https://www.oed.com/information/updates/" }
