# Law in German, Spanish and Japanese.
databases:
  - name: juris
    domains: [juris.de]
    uses: [Generic]
    rules:
      - { action: download, path: '^/jportal/recherche3doc/(.*_)?(?<item>[^/_]+)\.pdf$' }
      - { action: view, path: "^/(r3/document|perma)$", item: d }
      - { action: view, path: "^/r3/document/(?<item>[^/]+)" }
    examples:
      - { url: "https://www.juris.de/jportal/recherche3doc/BGH_KORE004711.pdf", action: download, item_id: KORE004711 }
      - { url: "https://www.juris.de/perma?d=KORE004711", action: view, item_id: KORE004711 }
      - { url: "https://www.juris.de/r3/document/KORE004711/format/xsl", action: view, item_id: KORE004711 }
  - name: Tirant Online
    domains: [tirantonline.com, tirantonline.com.mx, tirantonline.com.co]
    uses: [Generic]
    rules:
      - { action: view, path: '^/[a-z]+/documento/show/(?<item>\w+)' }
      - { action: view, path: '^/cloudLibrary/ebook/show/(?<item>\w+)' }
      - { action: landing, path: '^/cloudLibrary/ebook/info/(?<item>\w+)' }
      - { action: view, path: "^/base/.+/searches/navigate$", item: docid }
      - { action: landing, path: '^/base/.+/searches/(?<item>\d+)$' }
      - { action: search, path: "^/[a-z]+/busqueda[a-z]*/search$" }
    examples:
      - { url: "https://www.tirantonline.com/tol/documento/show/4711", action: view, item_id: "4711" }
      - {
          url: "https://www.tirantonline.com/cloudLibrary/ebook/show/9780000047110",
          action: view,
          item_id: "9780000047110",
        }
      - {
          url: "https://www.tirantonline.com/cloudLibrary/ebook/info/9780000047110",
          action: landing,
          item_id: "9780000047110",
        }
      - {
          url: "https://www.tirantonline.com/base/tol/doctrina/searches/navigate?docid=4711",
          action: view,
          item_id: "4711",
        }
      - { url: "https://www.tirantonline.com/base/tol/searches/4711", action: landing, item_id: "4711" }
      - { url: "https://www.tirantonline.com/tol/busquedaJurisprudencia/search", action: search }
  - name: TKC Law Library
    domains: [lawlibrary.jp]
    uses: [Generic]
    rules:
      - { action: view, path: '/Honbun[a-z]*\.aspx$', item: bi }
      - { action: landing, path: '/Syoshi\.aspx$', item: bi }
    examples:
      - { url: "https://ls.lawlibrary.jp/syoseki/Honbun.aspx?bi=z4711-00-42", action: view, item_id: z4711-00-42 }
      - { url: "https://ls.lawlibrary.jp/syoseki/Syoshi.aspx?bi=z4711-00-42", action: landing, item_id: z4711-00-42 }
