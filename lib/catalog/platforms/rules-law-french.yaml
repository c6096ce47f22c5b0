# Law in French.
databases:
  - name: Dalloz Bibliothèque
    domains: [dalloz-bibliotheque.fr]
    hosts: [bibliotheque.lefebvre-dalloz.fr]
    uses: [Generic]
    rules:
      # The reader asks for each page of a book, which puc names.
      - { action: view, path: '^/[a-z]{2}/pvpage\w*\.asp$', item: puc }
    examples:
      - { url: "https://www.dalloz-bibliotheque.fr/fr/pvpage2.asp?puc=4711&nu=4", action: view, item_id: "4711" }
  - name: Lextenso
    domains: [lextenso.fr, labase-lextenso.fr, lextenso-etudiant.fr]
    uses: [Generic]
    rules:
      - { action: view, path: '^/ouvrages?/[^/]+/[^/]*(?<item>97[89]\d{10}-\d+)/?$' }
      - { action: none, path: "^/(ouvrages?/[^/]+/?$|revue/)" }
      - { action: view, path: '^/[a-z]+(-[a-z]+)*/(?<item>[a-z]{2,10}[_-]?\d{3}[\w-]*)$' }
      - { action: search, path: "^/recherche$", text: ["prod-recherche[query]", q] }
    examples:
      - {
          url: "https://www.labase-lextenso.fr/ouvrages/marais-9780000047110/chapitre-4-9780000047110-42",
          action: view,
          item_id: "9780000047110-42",
        }
      - { url: "https://www.labase-lextenso.fr/ouvrages/marais-9780000047110/" }
      - { url: "https://www.labase-lextenso.fr/gazette-du-palais/GPL470a1", action: view, item_id: GPL470a1 }
      - {
          url: "https://www.labase-lextenso.fr/recherche?prod-recherche%5Bquery%5D=marais",
          action: search,
          search_text: marais,
        }
  - name: Lamyline
    domains: [lamyline.fr]
    hosts: [lamyline.lamy.fr]
    uses: [Generic]
    rules:
      - { action: download, path: '^/Content/[a-z]*PDF\.aspx$' }
      - { action: view, path: '^/Content/Document(View)?\.aspx$' }
    examples:
      - { url: "https://lamyline.lamy.fr/Content/PageViewPDF.aspx?params=aB", action: download }
      - { url: "https://lamyline.lamy.fr/Content/Document.aspx?params=aB", action: view }
  - name: Lexbase
    domains: [lexbase.fr, lexbase-academie.fr]
    uses: [Generic]
    rules:
      - { action: none, path: "^/sommaire[a-z-]*/" }
      - {
          action: view,
          path: '^/(texte-de-loi|jurisprudence|revues-juridiques|article-[a-z-]+|encyclopedie[a-z-]*|doctrine[a-z-]*|convention[a-z-]*)/(?<item>\d+)(-|$)',
        }
    examples:
      - { url: "https://www.lexbase.fr/sommaire-revue/470011-la-lettre-des-marais" }
      - { url: "https://www.lexbase.fr/jurisprudence/470011-cass-civ-3", action: view, item_id: "470011" }
  - name: Navis
    hosts: [abonnes.efl.fr]
    uses: [Generic]
    rules:
      - { action: view, path: '^/EFL2/(DOCUMENT/VIEW/documentView[a-z]*\.do|document/?)$', item: [uaId, refId, key] }
    examples:
      - { url: "https://abonnes.efl.fr/EFL2/document/?key=AB&uaId=4711", action: view, item_id: "4711" }
  - name: ELnet
    domains: [elnet.fr]
    uses: [Generic]
    rules:
      - { action: view, path: "^/documentation/Document$", item: id }
      - { action: search, path: "^/documentation/(Liste|Recherche)$" }
    examples:
      - { url: "https://www.elnet.fr/documentation/Document?id=Y4711", action: view, item_id: Y4711 }
      - { url: "https://www.elnet.fr/documentation/Liste?ctxt=0_YQ", action: search }
  - name: Doctrinal Plus
    domains: [doctrinal.fr, doctrinalplus.fr]
    uses: [Generic]
    rules:
      - { action: landing, path: "^/(doctrinal/)?(doc|notice)/(?<item>.+)$" }
    examples:
      - { url: "https://www.doctrinal.fr/doc/doctrinal/notice/4711", action: landing, item_id: doctrinal/notice/4711 }
  - name: Strada lex
    domains: [stradalex.com, stradalex.eu, stradalex.lu, stradalex.be]
    uses: [Generic]
    rules:
      - { action: view, path: "^/([a-z]{2}(/.*)?)?$", query: { docEtiq: "(?<item>.+)" } }
      - { action: view, path: "^/DBPro/[a-z]{2}/Document/html/[a-z]+/[^/]+/(?<item>[^/]+)" }
      - { action: view, path: '^/[a-z]{2}/\w+/(toc/[^/]+/doc|document)/(?<item>[^/]+)' }
      - { action: search, path: "^/DBPro/[a-z]{2}/(Advanced)?Search[a-z]*/html/" }
      - { action: search, path: '^/[a-z]{2}/s[a-z]{1,2}_\w+/search(/|$)' }
      - { action: search, path: "^/$", query: { page: '\.Search', action: "^search$" } }
    examples:
      - { url: "https://www.stradalex.eu/nl/sl_rev?docEtiq=marais2031_4p42", action: view, item_id: marais2031_4p42 }
      - {
          url: "https://www.stradalex.eu/DBPro/NL/Document/html/getDocFromDbpro/sl_rev/marais2031_4p42/0/1",
          action: view,
          item_id: marais2031_4p42,
        }
      - {
          url: "https://www.stradalex.eu/nl/sl_rev/toc/marais_2031_4-nl/doc/marais2031_4p42",
          action: view,
          item_id: marais2031_4p42,
        }
      - { url: "https://www.stradalex.eu/DBPro/NL/SearchResult/html/getForm/sl_rev/1", action: search }
      - { url: "https://www.stradalex.eu/nl/sl_rev/search/marais-nl", action: search }
      - { url: "https://www.stradalex.eu/?page=Dbpro.Controller.SearchResult&action=search", action: search }
