# Law, tax and government, on sites of their own.
databases:
  - name: Aranzadi Digital
    aliases: [Aranzadi, Aranzadi Instituciones]
    vendors: [Thomson Reuters]
    domains: [aranzadidigital.es]
    uses: [Westlaw platform, Generic]
    rules:
      - action: download
        path: "^/maf/app/delivery/document$"
        query: { deliveryTarget: "^save$" }
        item: [docguid, marginal]
      - { action: view, path: "^/maf/app/document$", item: [docguid, marginal] }
    examples:
      - url: "https://insignis.aranzadidigital.es/maf/app/delivery/document?deliveryTarget=save&docguid=i42"
        action: download
        item_id: i42
      - { url: "https://insignis.aranzadidigital.es/maf/app/document?marginal=RCL42", action: view, item_id: rcl42 }
  - name: Información Legal
    aliases: [La Ley Online]
    vendors: [Thomson Reuters]
    domains: [informacionlegal.com.ar, laleyonline.com.ar]
    uses: [Westlaw platform, Generic]
    rules:
      - { action: download, path: "^/maf/app/delivery/(document|offload/get)$", item: docguid }
    examples:
      - url: "https://www.informacionlegal.com.ar/maf/app/delivery/document?docguid=i42"
        action: download
        item_id: i42
  - name: Aspen eBooks
    hosts: [ebooks.aspenlaw.com]
    uses: Generic
    rules:
      - { action: view, path: "^/(pdf|epub)?reader/(?<item>[^/]+)" }
      - { action: landing, path: "^/(product|bookdetails)/(?<item>[^/]+)/?$" }
    examples:
      - { url: "https://ebooks.aspenlaw.com/epubreader/bog-law", action: view, item_id: bog-law }
      - { url: "https://ebooks.aspenlaw.com/product/bog-law", action: landing, item_id: bog-law }
  - name: Bibliothèque numérique de droit de la santé et d'éthique médicale
    aliases: [BNDS]
    domains: [bnds.fr]
    uses: Generic
    rules:
      - { action: landing, path: '^/(edition-numerique/)?(revue|collection)/([^/]+/){2,3}(?<item>[^/]+-\d+)\.html$' }
    examples:
      - { url: "https://www.bnds.fr/revue/rdt/rdt-4/la-tourbe-42.html", action: landing, item_id: la-tourbe-42 }
  - name: Boom Juridische Tijdschriften
    domains: [bjutijdschriften.nl]
    uses: Generic
    rules:
      - { action: download, path: '^/tijdschrift/([^/]+/){1,3}(?<item>[^/]+)\.pdf$' }
      - { action: view, path: '^/tijdschrift/[^/]+/\d{4}/[^/]+/(?<item>[^/]+)(/fullscreen)?/?$' }
      - { action: search, path: "^/zoek(en)?/?$", text: [search_text, q] }
    examples:
      - url: "https://www.bjutijdschriften.nl/tijdschrift/VEEN/2031/4/VEEN_2031_42.pdf"
        action: download
        item_id: VEEN_2031_42
      - url: "https://www.bjutijdschriften.nl/tijdschrift/VEEN/2031/4/VEEN_2031_42"
        action: view
        item_id: VEEN_2031_42
      - { url: "https://www.bjutijdschriften.nl/zoek?search_text=veen", action: search, search_text: veen }
  - name: Boomportaal
    domains: [boomportaal.nl]
    uses: Generic
    rules:
      - { action: view, path: '^/boek/(?<item>\d{13})/?$' }
      - { action: view, path: '^/tijdschrift/[^/]+/(?<item>[^/.]+[_-]\d[^/.]*)/?$' }
      - { action: search, path: "^/zoek(en)?/?$", text: q }
    examples:
      - { url: "https://www.boomportaal.nl/boek/9780000000042", action: view, item_id: "9780000000042" }
      - { url: "https://www.boomportaal.nl/tijdschrift/VEEN/VEEN_2031_42", action: view, item_id: VEEN_2031_42 }
      - { url: "https://www.boomportaal.nl/zoeken?q=veen", action: search, search_text: veen }
  - name: Editorial Estudio
    domains: [editorialestudio.com.ar]
    uses: Generic
    rules:
      - { action: view, path: "^/reader/(?<item>[^/]+)/?$" }
      - { action: landing, path: "^/library/publication/(?<item>[^/]+)/?$" }
      - { action: search, path: "^/library/search/(?<text>[^/]+)/?$" }
    examples:
      - url: "https://www.editorialestudio.com.ar/reader/derecho-de-turberas"
        action: view
        item_id: derecho-de-turberas
      - url: "https://www.editorialestudio.com.ar/library/publication/derecho-de-turberas"
        action: landing
        item_id: derecho-de-turberas
      - { url: "https://www.editorialestudio.com.ar/library/search/turba", action: search, search_text: turba }
  - name: FICESA
    domains: [fac-ficesa.com]
    uses: Generic
    rules:
      - { action: download, path: '^/admin/consultas/[\w-]+-pdf$' }
      - { action: search, path: '^/admin/consultas/[\w-]+$', query: "=", text: combine }
    examples:
      - { url: "https://www.fac-ficesa.com/admin/consultas/cargos-pdf?combine=turba", action: download }
      - { url: "https://www.fac-ficesa.com/admin/consultas/cargos?combine=turba", action: search, search_text: turba }
  - name: FiscaalTotaal
    domains: [fiscaaltotaal.nl]
    uses: Generic
    rules:
      - { action: search, path: '^/Pages/Zoekresultaten\.aspx$', text: k }
      - { action: view, path: '^/Content/Pages/View\w+\.aspx$', query: { id: "." }, item: id }
    examples:
      - { url: "https://www.fiscaaltotaal.nl/Pages/Zoekresultaten.aspx?k=veen", action: search, search_text: veen }
      - { url: "https://www.fiscaaltotaal.nl/Content/Pages/ViewWet.aspx?id=ab-42", action: view, item_id: ab-42 }
  - name: Global-Regulation
    domains: [global-regulation.com]
    uses: Generic
    rules:
      - { action: view, path: '^/(law|translation)/(?<item>[^/]+/\d+)/[^/]+$' }
    examples:
      - { url: "https://www.global-regulation.com/law/ireland/42/turf-act.html", action: view, item_id: ireland/42 }
  - name: Joly Éditions
    domains: [editions-joly.com]
    uses: Generic
    rules:
      - { action: view, path: '^/WebJolyFO/\w+/(view)?document\w*$', query: "(^|&)(documentId|idDoc)=(?<item>[^&]+)" }
    examples:
      - url: "https://www.editions-joly.com/WebJolyFO/document/viewDocument?documentId=AB42"
        action: view
        item_id: AB42
  - name: Janes
    aliases: ["Jane's", "Janes *"]
    domains: [janes.com]
    hosts: [janes.ihs.com]
    uses: Generic
    rules:
      - { action: none, path: "^/Visualisation/" }
      - { action: view, path: '^/(\w+/)?Display(File)?/(?<item>[\w-]+)/?$' }
    examples:
      - { url: "https://customer.janes.com/Visualisation/Display/AB_42" }
      - { url: "https://customer.janes.com/Janes/Display/AB42-CD", action: view, item_id: AB42-CD }
  - name: Japan Institute of International Affairs
    aliases: [JIIA]
    domains: [jiia.or.jp]
    uses: Generic
    rules:
      - { action: view, path: '^/(en/)?(research-report|column|strategic_comment)/(?<item>[^.]*\d[^.]*)\.html$' }
    examples:
      - { url: "https://www.jiia.or.jp/column/peat-42.html", action: view, item_id: peat-42 }
  - name: INIS Repository
    aliases: [International Nuclear Information System]
    hosts: [inis.iaea.org]
    uses: Generic
    rules:
      - { action: landing, path: '^/search/searchsinglerecord\.aspx$', item: RN }
      - { action: search, path: '^/search/search\.aspx$', text: orig_q }
    examples:
      - { url: "https://inis.iaea.org/search/searchsinglerecord.aspx?RN=42", action: landing, item_id: "42" }
      - { url: "https://inis.iaea.org/search/search.aspx?orig_q=peat", action: search, search_text: peat }
  - name: elDial.com
    domains: [eldial.com]
    uses: Generic
    rules:
      - { action: download, path: '/ver-archivo-pdf\.asp$', query: { archivo: '^(?<item>.+)\.pdf$' } }
      - {
          action: view,
          path: '/(?<kind>fallo|doctrina|legislacion|modelo)[\w-]*\.asp$',
          query: { id: '^(?<id>\d+)$' },
          item: "{kind}/{id}",
        }
      - { action: search, path: '/(resultados?|busqueda|buscador)[\w-]*\.asp$', text: buscar }
    examples:
      - { url: "https://www.eldial.com/nuevo/ver-archivo-pdf.asp?archivo=AB42.pdf", action: download, item_id: "AB42" }
      - { url: "https://www.eldial.com/nuevo/fallo1.asp?id=42", action: view, item_id: "fallo/42" }
      - { url: "https://www.eldial.com/nuevo/resultados.asp?buscar=turba", action: search, search_text: "turba" }
  - name: Juripredis
    domains: [juripredis.com]
    uses: Generic
    rules:
      - { action: view, path: '^/arrets/(?<item>[a-z]*\d[\w-]*)/?$' }
      - { action: search, path: "^/(arrets|search|recherche)/?$", query: { freeText: "." }, text: freeText }
    examples:
      - { url: "https://api.juripredis.com/arrets/JURITEXT000000000042", action: view, item_id: "JURITEXT000000000042" }
      - { url: "https://api.juripredis.com/arrets?freeText=tourbe", action: search, search_text: "tourbe" }
  - name: JurisEdit
    domains: [jurisedit.com]
    uses: Generic
    rules:
      - { action: view, path: '^/membres/.+\.php$', query: '(^|&)(file|fich)=(?<item>[^&]+)\.html?(&|$)' }
      - { action: view, path: '^/membres/(destination|files)/([^/]+/)?(?<item>[^/]*\d[^/]*)\.html?$' }
    examples:
      - { url: "https://www.jurisedit.com/membres/destination/fichier.php?fich=A42.htm", action: view, item_id: "A42" }
      - { url: "https://www.jurisedit.com/membres/destination/A42.htm", action: view, item_id: "A42" }
  - name: LegalNews
    domains: [legalnews.fr]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z-]+/){1,4}(?<item>\d{4,})-[^/]+$' }
    examples:
      - { url: "https://www.legalnews.fr/civil/baux/90042-bail-rural.html", action: view, item_id: "90042" }
  - name: Microjuris
    domains: [microjuris.com]
    uses: Generic
    rules:
      - { action: view, path: '^/(docDetail\d?|getContent)$', item: [Idx, reference] }
    examples:
      - { url: "https://www.microjuris.com/docDetail?Idx=MJ42", action: view, item_id: "MJ42" }
  - name: PLI PLUS
    vendors: Practising Law Institute
    hosts: [plus.pli.edu]
    uses: Generic
    rules:
      - { action: view, path: "^/Details/Details$", query: "id~3A28(2B)?22~(?<item>[^~]+)~" }
    examples:
      - { url: "https://plus.pli.edu/Details/Details?fq=id~3A282B22~9042-CH1~2229~", action: view, item_id: "9042-CH1" }
  - name: South Carolina Lawyers Weekly
    domains: [sclawyersweekly.com]
    uses: Generic
    rules:
      - { action: view, path: '^/([a-z]+/)?\d{4}/\d\d/\d\d/(?<item>[^/]+)/?$' }
      - { action: search, path: '^/(page/\d+/)?$', query: { s: "." }, text: s }
    examples:
      - {
          url: "https://www.sclawyersweekly.com/news/2031/04/02/marsh-suit-settles/",
          action: view,
          item_id: "marsh-suit-settles",
        }
      - { url: "https://www.sclawyersweekly.com/?s=marsh", action: search, search_text: "marsh" }
  - name: Thomson Reuters ProView
    aliases: ProView
    hosts: [proview.thomsonreuters.com, next-proview.thomsonreuters.com]
    uses: Generic
    rules:
      - { action: view, path: '^/title\.html$', item: titleKey }
      - { action: view, path: "^/launchapp/title/(?<item>.+?)(/document/.*)?$" }
    examples:
      - {
          url: "https://proview.thomsonreuters.com/title.html?titleKey=moss/law/v4",
          action: view,
          item_id: "moss/law/v4",
        }
      - {
          url: "https://proview.thomsonreuters.com/launchapp/title/moss/law/v4/document/42",
          action: view,
          item_id: "moss/law/v4",
        }
