name: HathiTrust
aliases: [HathiTrust Digital Library]
domains: [hathitrust.org]
rules:
  - { action: search, path: "^/cgi/(ls(/one)?|pt/search)$", query: "(^|[&;])q1=(?<text>[^&;]+)" }
  - { action: search, path: "^/Search/(Home|Advanced)$", text: [lookfor, "lookfor[]"] }
  - { action: landing, path: '^/Record/(?<item>\d+)(/Home)?$' }
  # Parameters are separated by either & or a semicolon.
  - { action: view, path: "^/cgi/(pt|ssd)$", query: "(^|[&;])id=(?<item>[^&;]+)" }
  # A request with a callback starts the building of the file, which a second one fetches.
  - action: download
    path: "^/cgi/imgsrv/download/(pdf|epub|plaintext)$"
    query: "(^|[&;])id=(?<item>[^&;]+).*[&;]callback="
  - {
      action: download,
      path: "^/cgi/imgsrv/download/(pdf|epub|plaintext)$",
      query: "(^|[&;])id=(?<item>[^&;]+)",
      leg: 2,
    }
examples:
  - { url: "https://babel.hathitrust.org/cgi/ls?q1=peat;anyall1=all", action: search, search_text: "peat" }
  - { url: "https://catalog.hathitrust.org/Search/Home?lookfor=peat+bogs", action: search, search_text: "peat bogs" }
  - { url: "https://catalog.hathitrust.org/Record/900000042", action: landing, item_id: "900000042" }
  - {
      url: "https://babel.hathitrust.org/cgi/pt?id=abc.39000000000042;seq=7",
      action: view,
      item_id: "abc.39000000000042",
    }
  - url: "https://babel.hathitrust.org/cgi/imgsrv/download/pdf?id=abc.39000000000042&callback=tunnel"
    action: download
    item_id: "abc.39000000000042"
  - {
      url: "https://babel.hathitrust.org/cgi/imgsrv/download/pdf?id=abc.39000000000042;seq=7",
      action: download,
      item_id: "abc.39000000000042",
    }
  - { url: "https://babel.hathitrust.org/cgi/imgsrv/image?id=abc.39000000000042;seq=7" }
