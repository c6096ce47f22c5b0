name: BMJ Journals
aliases: [BMJ, British Medical Journal, BMJ Case Reports]
domains: [bmj.com, bmjjournals.com]
uses: HighWire
rules:
  # The BMJ itself has no issue in the path.
  - { action: download, path: '^/content/([a-z]+/)?\d+/(?<item>bmj[a-z]*[.-][a-z]?[\d-]+)\.full(-text)?\.pdf$' }
  - action: landing
    path: '^/content/([a-z]+/)?\d+/(?<item>bmj[a-z]*[.-][a-z]?[\d-]+)(\.(abstract|short|extract)|/(article-info|related|peer-review|rapid-responses))$'
  - { action: view, path: '^/content/([a-z]+/)?\d+/(?<item>bmj[a-z]*[.-][a-z]?[\d-]+)(\.full|\.long)?/?$' }
  - { action: none, path: '^/content/\d+/bmj[a-z]*[.-]' }
  - { action: download, path: '^/bmj/section-pdf/(?<item>\d+)$' }
titles:
  from:
    - { host: '^(www\.)?(?<title_key>bmj)\.com$', path: "^/($|content/)" }
examples:
  - url: "https://www.bmj.com/content/bmj/401/bmj-2031-000042.full.pdf"
    action: download
    item_id: bmj-2031-000042
  - { url: "https://www.bmj.com/content/401/bmj.z42.short", action: landing, item_id: bmj.z42 }
  - { url: "https://www.bmj.com/content/401/bmj-2031-000042", action: view, item_id: bmj-2031-000042 }
  - { url: "https://www.bmj.com/content/401/bmj.z42/rr-1" }
  - url: "https://www.bmj.com/bmj/section-pdf/900042?path=/bmj/401/9000/News.full.pdf"
    action: download
    item_id: "900042"
  - { url: "https://gut.bmj.com/content/91/4/210", action: view, item_id: gut/91/4/210 }
  - { url: "https://www.bmj.com/search/advanced/gout", action: search, search_text: gout }
  - { url: "https://www.bmj.com/content/401/9000" }
  - { url: "https://www.bmj.com/archive/online/2031" }
  - { url: "https://www.bmj.com/content/399/bmj.k42", action: view, item_id: "bmj.k42", title_key: "bmj" }
