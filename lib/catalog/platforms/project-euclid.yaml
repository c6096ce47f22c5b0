name: Project Euclid
domains: [projecteuclid.org]
uses: SPIE platform
# Older articles have no DOI.
ids: { rewrite: [{ from: '^euclid\.(?<id>.+)$', to: "{id}" }] }
rules:
  - { action: view, path: '^/journals/([^/]+/){4}(?<item>[a-z]+/\d{9,10})\.full$' }
  - { action: download, path: '^/journals/([^/]+/){4}(?<item>[a-z]+/\d{9,10})\.pdf$' }
  - { action: download, path: "^/journalArticle/Download$", query: { urlId: '^(?<item>[a-z]+/\d+)$' } }
  - { action: landing, path: '^/(?<item>euclid\.\w+/\d+)$' }
  - { action: download, path: '^/download(pdf)?/\w+/(?<item>euclid\.\w+/\d+)$' }
  - { action: landing, path: '^/journals/([^/]+/){4}(?<item>[a-z]+/\d{9,10})\.short$' }
  - { action: landing, path: '^/(ebooks|proceedings)/([^/]+/){2}Chapter/[^/]+/(?<item>[a-z]+/\d{9,10})$' }
  - { action: landing, path: '^/(ebooks|proceedings)/([^/]+/){2}Chapter/[^/]+/(?<doi>10\.\d+/[^.]+)$' }
  - { action: download, path: "^/(accountAjax|ebook)/Download$", query: { urlId: '^(?<doi>10\.\d+/.+)$' } }
  - { action: download, path: "^/(accountAjax|ebook)/Download$", item: urlId }
examples:
  - {
      url: "https://projecteuclid.org/journals/moss-annals/volume-4/issue-2/Moss-rings/moss/1900000042.full",
      action: view,
      item_id: "moss/1900000042",
    }
  - {
      url: "https://projecteuclid.org/journals/moss-annals/volume-4/issue-2/Moss-rings/moss/1900000042.pdf",
      action: download,
      item_id: "moss/1900000042",
    }
  - {
      url: "https://projecteuclid.org/journalArticle/Download?urlId=moss%2F1900000042",
      action: download,
      item_id: "moss/1900000042",
    }
  - { url: "https://projecteuclid.org/euclid.moss/1900000042", action: landing, item_id: "moss/1900000042" }
  - {
      url: "https://projecteuclid.org/download/pdf_1/euclid.moss/1900000042",
      action: download,
      item_id: "moss/1900000042",
    }
  - {
      url: "https://projecteuclid.org/journals/moss-annals/volume-4/issue-2/Moss-rings/moss/1900000042.short",
      action: landing,
      item_id: moss/1900000042,
    }
  - {
      url: "https://projecteuclid.org/ebooks/moss-notes/Mosses/Chapter/Rings/moss/1900000042",
      action: landing,
      item_id: moss/1900000042,
    }
  - {
      url: "https://projecteuclid.org/ebooks/moss-notes/Mosses/Chapter/Rings/10.5555/moss/42",
      action: landing,
      item_id: 10.5555/moss/42,
      doi: 10.5555/moss/42,
    }
  - {
      url: "https://projecteuclid.org/ebook/Download?urlId=10.5555%2Fmoss%2F42",
      action: download,
      item_id: 10.5555/moss/42,
      doi: 10.5555/moss/42,
    }
  - {
      url: "https://projecteuclid.org/accountAjax/Download?urlId=moss%2F1900000042",
      action: download,
      item_id: moss/1900000042,
    }
