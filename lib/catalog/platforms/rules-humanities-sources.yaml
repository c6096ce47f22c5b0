# Primary sources, editions and images.
databases:
  - name: AM Primary Sources
    aliases: ["Adam Matthew *", AM Explorer]
    domains: [amdigital.co.uk]
    uses: [Generic]
    rules:
      - { action: download, path: '^/Download(/\w+)?$', query: { documentid: "." }, item: documentid }
      - { action: landing, path: "^/Documents/(Search)?Details/(?<item>[^/]+)$" }
      - { action: view, path: '^/Documents/Images/(?<item>[^/]+)(/\d+)?$' }
      - { action: view, path: '^/Documents/Detail/[^/]+/(?<item>\d+)$' }
    examples:
      - url: "https://www.fens.amdigital.co.uk/Download/FullDownload?documentid=AB_42"
        action: download
        item_id: AB_42
      - { url: "https://www.fens.amdigital.co.uk/Documents/Details/AB_42", action: landing, item_id: AB_42 }
      - { url: "https://www.fens.amdigital.co.uk/Documents/Images/AB_42/7", action: view, item_id: AB_42 }
      - { url: "https://www.fens.amdigital.co.uk/Documents/Detail/a-drainage-map/4200", action: view, item_id: "4200" }
  - name: Ancestry Library
    aliases: [Ancestry Library Edition]
    vendors: [ProQuest]
    domains: [ancestrylibrary.com, ancestryinstitution.com, ancestrylibraryedition.co.uk]
    uses: [Ancestry platform, Generic]
  - name: HeritageQuest Online
    domains: [heritagequestonline.com, ancestryheritagequest.com]
    uses: [Ancestry platform, Generic]
  - name: Artstor
    aliases: [Artstor Digital Library]
    vendors: [ITHAKA]
    domains: [artstor.org]
    uses: [Generic]
    rules:
      - { action: view, path: '^/library/(secure/)?(printImage\.jsp|ViewImages)$', item: id }
      - { action: landing, path: '^/(asset|public)/(?<item>[^/]*\d[^/]*)$' }
    examples:
      - { url: "https://library.artstor.org/library/secure/ViewImages?id=AB42", action: view, item_id: AB42 }
      - { url: "https://library.artstor.org/asset/FEN_4200", action: landing, item_id: FEN_4200 }
  - name: Brepolis
    domains: [brepolis.net]
    uses: [Generic]
    rules:
      - { action: landing, path: '/search\.cfm$', query: { action: "detail" } }
      - { action: search, path: '/search\.cfm$', query: { action: "result" }, text: FULL_TEXT }
      - { action: download, path: '/pages/(Exporter|\w+Printer)\.aspx$', item: [id, ctx] }
      - { action: view, path: '/pages/(FullText|TextViewer|Article)\.aspx$', item: [id, ctx] }
    examples:
      - { url: "https://apps.brepolis.net/bmb/search.cfm?action=search_advanced_detail_single", action: landing }
      - url: "https://apps.brepolis.net/bmb/search.cfm?action=search_simple_result&FULL_TEXT=palus"
        action: search
        search_text: palus
      - { url: "https://clt.brepolis.net/lltadfg/pages/Exporter.aspx?ctx=4200", action: download, item_id: "4200" }
      - { url: "https://clt.brepolis.net/llta/pages/FullText.aspx?ctx=4200", action: view, item_id: "4200" }
  - name: British History Online
    domains: [british-history.ac.uk]
    uses: [Generic]
    rules:
      - { action: search, path: "^/search(/(place|subject|period|source|series|result-type)/.+)?/?$", text: query }
      - { action: view, path: '^/(?<item>([^/]+/){2,4}pp?[\divxlc]+(-[\divxlc]+)?[a-z]?)$' }
      - { action: view, path: '^/(?<item>([^/]+/){1,3}(vol|no)[\d-]+(/pt\d+)?/[a-z][^/]*-[^/]+)$' }
      - { action: view, path: '^/report\.aspx?$', item: compid }
    examples:
      - { url: "https://www.british-history.ac.uk/search/place/east?query=fens", action: search, search_text: fens }
      - url: "https://www.british-history.ac.uk/vch/cambs/vol42/pp17-42"
        action: view
        item_id: "vch/cambs/vol42/pp17-42"
      - url: "https://www.british-history.ac.uk/vch/cambs/vol42/the-great-level"
        action: view
        item_id: "vch/cambs/vol42/the-great-level"
      - { url: "https://www.british-history.ac.uk/report.aspx?compid=4200", action: view, item_id: "4200" }
  - name: Chadwyck-Healey Collections
    domains: [chadwyck.com, chadwyck.co.uk]
    uses: [Generic]
    rules:
      - { action: view, path: '/(fulltext|searchFulltext\.do)$', item: id }
      - { action: landing, path: '/(displayItem\w*|fullrec|full_rec)(\.do)?$', item: [id, ItemID] }
    examples:
      - { url: "https://pld.chadwyck.co.uk/all/fulltext?action=byid&id=Z400000042", action: view, item_id: Z400000042 }
      - { url: "https://pld.chadwyck.co.uk/cat/displayItemId.do?ItemID=AB42", action: landing, item_id: AB42 }
  - name: Loeb Classical Library
    aliases: [Loeb]
    vendors: [Harvard University Press]
    domains: [loebclassics.com]
    uses: [Generic]
    rules:
      - { action: none, path: '^/view/LCL\w+/\d+/volume\.xml$' }
      - { action: view, path: '^/view/[^/]+/\d+/pb_(?<item>LCL\w+)\.\w+\.xml$' }
      - { action: view, path: '^/view/(?<item>[^/]+)/\d+/[^/]+\.xml$' }
    examples:
      - { url: "https://www.loebclassics.com/view/LCL942/2031/volume.xml" }
      - { url: "https://www.loebclassics.com/view/ovid-tristia/2031/pb_LCL942.17.xml", action: view, item_id: LCL942 }
      - { url: "https://www.loebclassics.com/view/ovid-tristia/2031/work.xml", action: view, item_id: ovid-tristia }
  - name: eHRAF
    aliases: [eHRAF World Cultures, eHRAF Archaeology, Human Relations Area Files]
    hosts: [ehrafworldcultures.yale.edu, ehrafarchaeology.yale.edu]
    uses: [Generic]
    rules:
      - { action: view, path: '^/ehraf[ae]/fullContext\.do$', item: docId }
      - { action: landing, path: '^/ehraf[ae]/citation\.do$', item: docId }
      - { action: view, path: '^/ehraf[ae]/(culture|tradition)Summary\.do$', item: owc }
      - { action: search, path: '^/ehraf[ae]/(\w*Search|\w+Results)\.do$' }
      - { action: view, path: "^/(cultures|traditions)/(?<item>[^/]+/(documents/[^/]+|summary))$" }
    examples:
      - url: "https://ehrafworldcultures.yale.edu/ehrafe/fullContext.do?docId=ab42-004"
        action: view
        item_id: ab42-004
      - url: "https://ehrafworldcultures.yale.edu/ehrafe/citation.do?docId=ab42-004"
        action: landing
        item_id: ab42-004
      - { url: "https://ehrafworldcultures.yale.edu/ehrafe/cultureSummary.do?owc=AB42", action: view, item_id: AB42 }
      - { url: "https://ehrafworldcultures.yale.edu/ehrafe/pageHitsResults.do", action: search }
      - url: "https://ehrafworldcultures.yale.edu/cultures/ab42/documents/004"
        action: view
        item_id: "ab42/documents/004"
  - name: Explaining Human Culture
    hosts: [hraf.yale.edu]
    uses: [Generic]
    rules:
      - { action: view, path: "^/(ehc/(assets/)?summaries|resources/reference)/(?<item>[^/.]+)/?$" }
      - { action: landing, path: '^/ehc/(?<item>(documents|hypotheses|variables)/\d+)$' }
      - { action: search, path: "^/$", query: { s: "." }, text: s }
    examples:
      - { url: "https://hraf.yale.edu/ehc/summaries/dwellings", action: view, item_id: dwellings }
      - { url: "https://hraf.yale.edu/ehc/documents/42", action: landing, item_id: "documents/42" }
      - { url: "https://hraf.yale.edu/?s=kinship", action: search, search_text: kinship }
  - name: Index of Medieval Art
    hosts: [theindex.princeton.edu]
    uses: [Generic]
    rules:
      - { action: landing, path: '^/s/view/View\w+\.action$', item: id }
      - { action: search, path: '^/s/(\w+/)?\w*Search\w*\.action$' }
    examples:
      - { url: "https://theindex.princeton.edu/s/view/ViewWorkOfArt.action?id=AB-42", action: landing, item_id: AB-42 }
      - { url: "https://theindex.princeton.edu/s/SimpleSearchWorksOfArt.action", action: search }
  - name: Past Masters
    domains: [nlx.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/xtf/view$", query: { docId: '^(?<item>.+?)\.xml' } }
      - { action: download, path: '^/xtf/page_pdfs/(?<item>[^/]+/[^/]+)/[^/]+\.pdf$' }
    examples:
      - { url: "https://pm.nlx.com/xtf/view?docId=hume/hume.04.xml", action: view, item_id: "hume/hume.04" }
      - url: "https://pm.nlx.com/xtf/page_pdfs/hume/hume.04/hume.04_00042.pdf"
        action: download
        item_id: "hume/hume.04"
  - name: Thesaurus Linguae Graecae
    aliases: [TLG]
    hosts: [tlg.uci.edu, "*.tlg.uci.edu"]
    uses: [Generic]
    rules:
      - { action: search, path: '^/Iris/\w+/[a-z]?search\.jsp$' }
      - { action: view, path: '^/Iris/\w+/browser\.jsp$' }
    examples:
      - { url: "https://stephanus.tlg.uci.edu/Iris/inst/tsearch.jsp", action: search }
      - { url: "https://stephanus.tlg.uci.edu/Iris/inst/browser.jsp", action: view }
  - name: Wiley Digital Archives
    domains: [wileydigitalarchives.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/[a-z]+/detail/(?<item>[^/]+)$" }
    examples:
      - { url: "https://app.wileydigitalarchives.com/wiley/detail/ABC42-C0004", action: view, item_id: ABC42-C0004 }
