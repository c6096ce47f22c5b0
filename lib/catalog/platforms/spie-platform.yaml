family: SPIE platform
# SPIE's platform also hosts BioOne and Project Euclid.
rules:
  - {
      action: landing,
      path: '^/(journals|conference-proceedings-of-spie|ebooks|proceedings)/([^/]+/){1,6}(?<doi>10\.\d{4,5}/.+)\.short$',
    }
  - {
      action: view,
      path: '^/(journals|conference-proceedings-of-spie|ebooks|proceedings)/([^/]+/){1,6}(?<doi>10\.\d{4,5}/.+)\.full$',
    }
  - {
      action: download,
      path: '^/(journals|conference-proceedings-of-spie|ebooks|proceedings)/([^/]+/){1,6}(?<doi>10\.\d{4,5}/.+)\.pdf$',
    }
  - { action: download, path: "^/(journalArticle|journals|proceedings|ebook|eBooks)/Download$", doi: [urlId, fullDOI] }
  - { action: search, path: "^/search$", text: term }
  - {
      action: none,
      path: "^/(journals|conference-proceedings-of-spie)/[^/]+(/volume-[^/]+(/issue-[^/]+)?|/issues|/current)?/?$",
    }
titles:
  from:
    - { path: "^/journals/(?<title_key>[^/]+)" }
examples:
  - {
      url: "https://www.spiedigitallibrary.org/conference-proceedings-of-spie/99042/990420A/Moss-lenses/10.1117/12.9000042.short",
      action: landing,
      item_id: "10.1117/12.9000042",
      doi: "10.1117/12.9000042",
    }
  - {
      url: "https://bioone.org/journals/moss-letters/volume-4/issue-2/moss.42/Bog-moss/10.5555/moss.42.full",
      action: view,
      item_id: "10.5555/moss.42",
      doi: "10.5555/moss.42",
    }
  - {
      url: "https://projecteuclid.org/journals/moss-annals/volume-4/issue-2/Moss-rings/10.5555/31-MA42.pdf",
      action: download,
      item_id: "10.5555/31-ma42",
      doi: "10.5555/31-ma42",
    }
  - {
      url: "https://bioone.org/journalArticle/Download?urlId=10.5555%2Fmoss.42",
      action: download,
      item_id: "10.5555/moss.42",
      doi: "10.5555/moss.42",
    }
  - { url: "https://www.spiedigitallibrary.org/search?term=moss+lens", action: search, search_text: "moss lens" }
  - { url: "https://www.spiedigitallibrary.org/journals/moss-optics/volume-4/issue-2" }
  - { url: "https://projecteuclid.org/journals/peat-studies/volume-21/issue-2", title_key: "peat-studies" }
