# Legal resources that have a site of their own.
databases:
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
  - { name: LexNow, domains: [lexnow.lu, lexnow.io] }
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
