name: beck-online
hosts: [beck-online.beck.de]
ids: { case: lower }
rules:
  - { action: none, query: { vpath: 'Inhaltsverzeichnis\.htm$' } }
  - { action: view, path: '^/(Dokument|default\.aspx)?$', query: { vpath: '^(?<item>bibdata.+\.htm)$' } }
  - { action: search, path: "^/Search(/Search)?$", text: words }
examples:
  - {
      url: "https://beck-online.beck.de/Dokument?vpath=bibdata%2Fzeits%2FMOOR%2F2031%2Fcont%2FMOOR.2031.42.1.htm",
      action: view,
      item_id: "bibdata/zeits/moor/2031/cont/moor.2031.42.1.htm",
    }
  - { url: "https://beck-online.beck.de/Search?pagenr=1&words=Torfabbau", action: search, search_text: "Torfabbau" }
  - { url: "https://beck-online.beck.de/Home" }
  - { url: "https://beck-online.beck.de/Dokument?vpath=bibdata%2Fkomm%2FMoorG%2Fcont%2FMoorG.Inhaltsverzeichnis.htm" }
