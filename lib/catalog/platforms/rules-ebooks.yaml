# E-book and textbook platforms.
databases:
  - { name: Elgaronline, aliases: [Edward Elgar], domains: [elgaronline.com], uses: [PubFactory, Generic] }
  - { name: Manchester Hive, domains: [manchesterhive.com, manchesteropenhive.com], uses: [PubFactory, Generic] }
  - name: Bristol University Press Digital
    domains: [bristoluniversitypressdigital.com]
    uses: [PubFactory, Generic]
  - name: Peter Lang
    domains: [peterlang.com]
    uses: [PubFactory, Generic]
    rules:
      - { action: search, path: "^/search/?$", text: [searchstring, q1] }
      - { action: landing, path: '^/document/(?<item>\d+)/?$' }
    examples:
      - { url: "https://www.peterlang.com/search?searchstring=fens", action: search, search_text: fens }
      - { url: "https://www.peterlang.com/document/4200042", action: landing, item_id: "4200042" }
  - name: Bloomsbury Collections
    domains: [bloomsburycollections.com]
    uses: [Bloomsbury Digital Resources, Generic]
    rules:
      - { action: download, path: '^/book/(?<item>[^/]+(/[^/]+)?)\.pdf$' }
      - { action: view, path: "^/book/(?<item>[^/]+/[^/]+)/?$" }
      - { action: none, path: "^/book/[^/]+/?$" }
    examples:
      - url: "https://www.bloomsburycollections.com/book/the-fens/ch4-drains.pdf"
        action: download
        item_id: "the-fens/ch4-drains"
      - url: "https://www.bloomsburycollections.com/book/the-fens/ch4-drains"
        action: view
        item_id: "the-fens/ch4-drains"
      - { url: "https://www.bloomsburycollections.com/book/the-fens-in-1600/" }
  - name: Routledge Handbooks Online
    domains: [routledgehandbooks.com]
    uses: [Generic]
    rules:
      - { action: download, path: '^/(pdf|epub)/doi/(?<doi>10\.\d+/.+)$' }
      - { action: view, path: '^/doi/(?<doi>10\.\d+/\d{12}[\dx][.-][^/]+)$' }
    examples:
      - url: "https://www.routledgehandbooks.com/pdf/doi/10.4324/9780000000422.ch4"
        action: download
        item_id: "10.4324/9780000000422.ch4"
        doi: "10.4324/9780000000422.ch4"
      - url: "https://www.routledgehandbooks.com/doi/10.4324/9780000000422.ch4"
        action: view
        item_id: "10.4324/9780000000422.ch4"
        doi: "10.4324/9780000000422.ch4"
  - name: Fulcrum
    domains: [fulcrum.org]
    uses: [Generic]
    rules:
      - action: download
        path: '^/(epubs_download_(interval|chapter)|downloads|ebooks)/(?<item>\w{9})(/download)?$'
        query: "^$|(^|&)(locale|chapter_index|title|cfi)="
      - { action: view, path: '^/epubs/(?<item>\w{9})/?$' }
      - { action: landing, path: '^/concern/file_sets/(?<item>\w+)$' }
      - { action: none, path: "^/(concern/monographs|epubs|downloads)/" }
    examples:
      - url: "https://www.fulcrum.org/epubs_download_interval/ab42cd42e?chapter_index=2"
        action: download
        item_id: ab42cd42e
      - { url: "https://www.fulcrum.org/epubs/ab42cd42e", action: view, item_id: ab42cd42e }
      - { url: "https://www.fulcrum.org/concern/file_sets/ab42cd42e", action: landing, item_id: ab42cd42e }
      - { url: "https://www.fulcrum.org/concern/monographs/ab42cd42e" }
  - name: IGI Global
    aliases: [InfoSci]
    domains: [igi-global.com]
    uses: [Generic]
    rules:
      - { action: download, path: '^/(gateway/)?(article|chapter|book)/full-text-pdf/(?<item>\d+)$' }
      - { action: view, path: '^/(gateway/)?(article|chapter|book)/full-text-html/(?<item>\d+)$' }
      - { action: landing, path: '^/(gateway/)?(article|chapter)/([^/]+/)?(?<item>\d+)$' }
      - { action: none, path: '^/(gateway/)?(book|journal|issue)/([^/]+/)?\d+$' }
      - { action: search, path: "^/(gateway/)?search/?$", text: p }
    examples:
      - { url: "https://www.igi-global.com/gateway/chapter/full-text-pdf/4200", action: download, item_id: "4200" }
      - { url: "https://www.igi-global.com/gateway/chapter/full-text-html/4200", action: view, item_id: "4200" }
      - { url: "https://www.igi-global.com/gateway/chapter/4200", action: landing, item_id: "4200" }
      - { url: "https://www.igi-global.com/gateway/book/4200" }
      - { url: "https://www.igi-global.com/gateway/search/?p=drones", action: search, search_text: drones }
  - name: MIT CogNet
    hosts: [cognet.mit.edu]
    uses: [Generic]
    rules:
      - { action: download, path: '^/system/cogfiles/.+/(?<item>[^/]+)\.pdf$' }
      - { action: view, path: "^/erefschapter/(?<item>[^/]+)$" }
    examples:
      - url: "https://cognet.mit.edu/system/cogfiles/books/42/pdfs/42_chap4.pdf"
        action: download
        item_id: "42_chap4"
      - { url: "https://cognet.mit.edu/erefschapter/memory", action: view, item_id: memory }
  - name: VLeBooks
    domains: [vlebooks.com, vlereader.com]
    uses: [Generic]
    rules:
      - { action: landing, path: '^/(Vleweb/)?Product/Index/(?<item>\d+)$' }
      - { action: search, path: '^/(Vleweb/)?Search/(Keyword|Advanced\w*|Results)/?$', text: keyword }
      - { action: view, path: "^/Reader/?$", query: { ean: "." }, item: ean }
    examples:
      - { url: "https://www.vlebooks.com/Product/Index/4200", action: landing, item_id: "4200" }
      - { url: "https://www.vlebooks.com/Search/Keyword?keyword=fens", action: search, search_text: fens }
      - { url: "https://r1.vlereader.com/Reader?ean=9780000000422", action: view, item_id: "9780000000422" }
  - name: Dawsonera
    domains: [dawsonera.com]
    uses: [Generic]
    rules:
      - { action: landing, path: '^/abstract/(?<item>\w+)$' }
      - { action: view, path: '^/readonline/(?<item>\w+)(/startPage/.+)?$' }
      - { action: download, path: '^/download/(drm/)?(\d+/)?(?<item>\w+)$' }
    examples:
      - { url: "https://www.dawsonera.com/abstract/9780000000422", action: landing, item_id: "9780000000422" }
      - { url: "https://www.dawsonera.com/readonline/9780000000422", action: view, item_id: "9780000000422" }
      - { url: "https://www.dawsonera.com/download/drm/42/9780000000422", action: download, item_id: "9780000000422" }
  - name: Kortext
    domains: [kortext.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(read|reader/(pdf|epub))/(?<item>\d+)(/[^/]*)?$' }
      - { action: view, path: "^/reader/pages$", query: { Book_Id: "." }, item: Book_Id }
    examples:
      - { url: "https://app.kortext.com/read/4200/7", action: view, item_id: "4200" }
      - { url: "https://app.kortext.com/reader/pages?Book_Id=4200", action: view, item_id: "4200" }
  - name: Scholars Portal Books
    hosts: [books.scholarsportal.info, books1.scholarsportal.info, books2.scholarsportal.info]
    uses: [Generic]
    rules:
      - { action: download, path: "^/api/(pdf|epub)/(full|chapter)/" }
      - { action: view, path: "^/uri/(?<item>ebooks/.+)$" }
      - { action: view, path: '^/((en|fr)/read|viewdoc\.html)$', query: { id: "^/?(?<item>.+)" } }
    examples:
      - { url: "https://books.scholarsportal.info/api/pdf/full/abc/0", action: download }
      - url: "https://books.scholarsportal.info/uri/ebooks/ebooks9/fen/2031-02-03/1/42"
        action: view
        item_id: "ebooks/ebooks9/fen/2031-02-03/1/42"
      - url: "https://books.scholarsportal.info/en/read?id=/ebooks/ebooks9/fen/2031-02-03/1/42"
        action: view
        item_id: "ebooks/ebooks9/fen/2031-02-03/1/42"
  - name: Policy Commons
    domains: [policycommons.net]
    uses: [Generic]
    rules:
      - { action: view, path: '^/artifacts/(?<item>\d+)/[^/]+/\d+/(view|fragments/\d+)/?$' }
      - { action: download, path: '^/artifacts/(?<item>\d+)/[^/]+/\d+/download/?$' }
      - { action: landing, path: '^/artifacts/(?<item>\d+)(/[^/]+(/\d+)?)?/?$' }
    examples:
      - { url: "https://policycommons.net/artifacts/4200/peat/4300/view/", action: view, item_id: "4200" }
      - { url: "https://policycommons.net/artifacts/4200/peat/4300/download/", action: download, item_id: "4200" }
      - { url: "https://policycommons.net/artifacts/4200/peat/4300/", action: landing, item_id: "4200" }
  - name: ScholarVox
    domains: [scholarvox.com, cyberlibris.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/reader/([a-z]+/)?docid/(?<item>\d+)(/page/\w+)?(/searchterm/[^/]*)?/?$' }
      - { action: landing, path: '^/(catalog/)?book/(docid/)?(?<item>\d+)/?$' }
      - { action: search, path: "^/catalog/search/searchterm/(?<text>[^/]+)" }
    examples:
      - { url: "https://www.scholarvox.com/reader/docid/88800042/page/7", action: view, item_id: "88800042" }
      - { url: "https://www.scholarvox.com/catalog/book/docid/88800042", action: landing, item_id: "88800042" }
      - { url: "https://www.scholarvox.com/catalog/search/searchterm/tourbe", action: search, search_text: tourbe }
  - name: "Bibliothèque Numérique ENI"
    domains: [eni-training.com, mediapluspro.com]
    uses: [Generic]
    rules:
      - { action: view, path: '/(mediabook|video)\.aspx$', item: [idR, ida, idp] }
      - { action: view, path: '^/portal/client/(mediabook|video)/(?<item>[^/]*\d[^/]*)' }
      - { action: download, path: '/pdfexport\.aspx$', item: [idR, idM] }
    examples:
      - { url: "https://www.eni-training.com/client_net/mediabook.aspx?idR=4200", action: view, item_id: "4200" }
      - { url: "https://www.eni-training.com/portal/client/mediabook/ab42", action: view, item_id: ab42 }
      - { url: "https://www.eni-training.com/client_net/pdfexport.aspx?idR=4200", action: download, item_id: "4200" }
  - name: "Harmathèque"
    domains: [harmatheque.com]
    uses: [Generic]
    rules:
      - { action: download, path: "^/download[a-z]*/(?<item>[^/]+)$" }
      - { action: view, path: "^/(read[a-z]*|video|audio)/(?<item>[^/]+)$" }
      - { action: landing, path: "^/(ebook|article)/(?<item>[^/]+)$" }
      - { action: search, path: "^/advanced/?$" }
    examples:
      - { url: "https://www.harmatheque.com/downloadepub/les-marais-4200", action: download, item_id: les-marais-4200 }
      - { url: "https://www.harmatheque.com/readebook/les-marais-4200", action: view, item_id: les-marais-4200 }
      - { url: "https://www.harmatheque.com/ebook/les-marais-4200", action: landing, item_id: les-marais-4200 }
      - { url: "https://www.harmatheque.com/advanced", action: search }
  - name: Numilog
    domains: [numilog.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/reader/?$", query: { ISBN: "." }, item: ISBN }
      - { action: landing, path: '/(fiche_livre\.asp|LIVRES/ISBN/(?<item>\d+)\.Livre)$', item: ["{item}", ISBN] }
    examples:
      - { url: "https://reader.numilog.com/reader?ISBN=9780000000422", action: view, item_id: "9780000000422" }
      - { url: "https://www.numilog.com/LIVRES/ISBN/9780000000422.Livre", action: landing, item_id: "9780000000422" }
  - { name: Nomos eLibrary, domains: [nomos-elibrary.de, inlibra.com], uses: [Nomos platform, Generic] }
  - { name: Beck eLibrary, domains: [beck-elibrary.de], uses: [Nomos platform, Generic] }
  - name: Digitalia
    domains: [digitaliapublishing.com]
    uses: [Generic]
    rules:
      - { action: landing, path: '^/a/(?<item>\d+)(/[^/]*)?$' }
      - { action: view, path: '^/(visor|visorepub|viewepub)(/(?<item>\d+))?/?$', item: ["{item}", id] }
      - { action: search, path: "^/fulltext/?$" }
    examples:
      - { url: "https://www.digitaliapublishing.com/a/4200/las-turberas", action: landing, item_id: "4200" }
      - { url: "https://www.digitaliapublishing.com/visor/4200", action: view, item_id: "4200" }
      - { url: "https://www.digitaliapublishing.com/fulltext", action: search }
  - name: eLibro
    domains: [elibro.net]
    uses: [Generic]
    rules:
      - { action: view, path: '^/[a-z]{2}/ereader/[^/]+/(epub/)?(?<item>\d+)/?$' }
      - { action: landing, path: '^/[a-z]{2}/lc/[^/]+/titulos/(?<item>\d+)/?$' }
      - { action: search, path: "^/[a-z]{2}/lc/[^/]+/busqueda_[a-z]+/?$", text: [fs_q, as_all] }
    examples:
      - { url: "https://elibro.net/es/ereader/marsh/4200", action: view, item_id: "4200" }
      - { url: "https://elibro.net/es/lc/marsh/titulos/4200", action: landing, item_id: "4200" }
      - { url: "https://elibro.net/es/lc/marsh/busqueda_filtrada?fs_q=turba", action: search, search_text: turba }
  - name: Duxiu
    domains: [duxiu.com]
    uses: [Generic]
    rules:
      - { action: search, path: '^/((go)?search\w*(\.jsp|\.do)?|getPage)$', text: sw }
      - { action: download, path: '^/godown\w+\.jsp$', item: [zjid, dxid, dxNumber] }
      - { action: view, path: '^/(goread\w*|readDetail)\.jsp$', item: [dxid, dxNumber] }
      - { action: landing, path: '/\w+Detail(\.jsp)?$', query: '(^|&)dx(id|Number)=(?<item>\w+)' }
    examples:
      - { url: "https://book.duxiu.com/search?sw=peat", action: search, search_text: peat }
      - { url: "https://book.duxiu.com/godowndoc.jsp?dxid=4200", action: download, item_id: "4200" }
      - { url: "https://book.duxiu.com/readDetail.jsp?dxNumber=4200", action: view, item_id: "4200" }
      - { url: "https://book.duxiu.com/bookDetail.jsp?dxNumber=4200", action: landing, item_id: "4200" }
  - name: Airiti Books
    domains: [airitibooks.com]
    uses: [Generic]
    rules:
      - { action: landing, path: "^/(Detail/Detail|Publication/Details)$", item: PublicationID }
      - { action: download, path: '^/pdfViewer/index\.aspx$', item: PublicationID }
    examples:
      - { url: "https://www.airitibooks.com/Detail/Detail?PublicationID=P4200", action: landing, item_id: P4200 }
      - url: "https://www.airitibooks.com/pdfViewer/index.aspx?PublicationID=P4200"
        action: download
        item_id: P4200
  - name: Maruzen eBook Library
    hosts: [elib.maruzen.co.jp]
    uses: [Generic]
    rules:
      - { action: search, path: '^/elib/html/BookList\w*(/search/\w+)?$' }
      - { action: landing, path: '^/elib/html/BookDetail/Id/(?<item>\d+)' }
      - { action: view, path: '^/elib/html/Viewer/Id/(?<item>\d+)' }
      - { action: none, path: "^/elib/html/SeriesDetail/" }
    examples:
      - { url: "https://elib.maruzen.co.jp/elib/html/BookList", action: search }
      - { url: "https://elib.maruzen.co.jp/elib/html/BookDetail/Id/3000000042", action: landing, item_id: "3000000042" }
      - { url: "https://elib.maruzen.co.jp/elib/html/Viewer/Id/3000000042", action: view, item_id: "3000000042" }
      - { url: "https://elib.maruzen.co.jp/elib/html/SeriesDetail/Id/3000000042" }
  - name: KinoDen
    hosts: [kinoden.kinokuniya.co.jp]
    domains: [breader.cloud]
    uses: [Generic]
    rules:
      - { action: landing, path: '^/[^/]+/bookdetail/p/(?<item>\w+)/?$' }
      - { action: view, path: '^/book/p/(?<item>\w+)/?$' }
      - { action: search, path: "^/[^/]+/search/e[y3][^/]+(/|$)" }
    examples:
      - { url: "https://kinoden.kinokuniya.co.jp/marsh/bookdetail/p/KP00000042", action: landing, item_id: KP00000042 }
      - { url: "https://breader.cloud/book/p/KP00000042", action: view, item_id: KP00000042 }
      - { url: "https://kinoden.kinokuniya.co.jp/marsh/search/e30=/cGVhdA==/MA==", action: search }
  - name: ALKEM Digital Library
    domains: [alkemlibrary.com]
    uses: Generic
    rules:
      - { action: view, path: '^/(index\.php)?$', query: { view: "^article$", id: '\d' }, item: id }
    examples:
      - url: "https://www.alkemlibrary.com/index.php?option=com_content&view=article&id=42"
        action: view
        item_id: "42"
  - name: iG Library
    aliases: [iG Publishing]
    domains: [igpublish.com]
    uses: Generic
    rules:
      - { action: download, path: '^/iglibrary/(export|download)/\w+/(?<item>\w+)\.(pdf|epub)$' }
      - { action: view, path: '^/iglibrary/(read|reader|viewer)/(?<item>[a-z]+\d+)(\.html|/\d+)?$' }
      - { action: landing, path: '^/iglibrary/(search|obj)/(?<item>[a-z]+\d{5,9})(\.html)?$' }
    examples:
      - url: "https://portal.igpublish.com/iglibrary/export/book/ABCB0000042.pdf"
        action: download
        item_id: ABCB0000042
      - { url: "https://portal.igpublish.com/iglibrary/reader/ABCB0000042/1", action: view, item_id: ABCB0000042 }
      - url: "https://portal.igpublish.com/iglibrary/search/ABCB0000042.html"
        action: landing
        item_id: ABCB0000042
  - name: HyRead ebook
    hosts: [ebook.hyread.com.tw, "*.ebook.hyread.com.tw"]
    uses: Generic
    rules:
      - { action: landing, path: '/bookDetail\.jsp$', item: id }
    examples:
      - { url: "https://ebook.hyread.com.tw/bookDetail.jsp?id=42", action: landing, item_id: "42" }
  - name: HyRead Journal
    domains: [hyread.com.tw]
    uses: Generic
    rules:
      - { action: none, path: '/search_detail_journal\.jsp$' }
      - { action: landing, path: '/search_detail(_new)?\.jsp$', item: sysid }
    examples:
      - { url: "https://www.hyread.com.tw/hyreadnew/search_detail_journal.jsp?sysid=42" }
      - { url: "https://www.hyread.com.tw/hyreadnew/search_detail_new.jsp?sysid=42", action: landing, item_id: "42" }
  - name: Biblioteca Duoc UC
    hosts: [biblioteca.duoc.cl]
    uses: Generic
    rules:
      - { action: view, path: '^/bdigital/elibros/(?<item>[^/]+)(/\d+)?/(index\.html)?$' }
    examples:
      - { url: "https://biblioteca.duoc.cl/bdigital/elibros/a42-Turba/7/", action: view, item_id: a42-Turba }
  - name: Archives ouvertes de l'Université d'Angers
    hosts: [ao.univ-angers.fr, okina.univ-angers.fr]
    uses: Generic
    rules:
      - { action: landing, path: '^/publications/(?<item>ua\d+)/?$' }
    examples:
      - { url: "https://ao.univ-angers.fr/publications/ua42", action: landing, item_id: ua42 }
  - name: OATAO
    aliases: [Open Archive Toulouse Archive Ouverte]
    hosts: [oatao.univ-toulouse.fr]
    uses: Generic
    rules:
      - { action: download, path: '^/(id/eprint/)?(?<item>\d+)/\d+/[^/]+\.pdf$' }
      - { action: landing, path: '^/(id/eprint/)?(?<item>\d+)/?$' }
      - { action: none, path: "^/view/" }
    examples:
      - { url: "https://oatao.univ-toulouse.fr/42/1/tourbe.pdf", action: download, item_id: "42" }
      - { url: "https://oatao.univ-toulouse.fr/42/", action: landing, item_id: "42" }
      - { url: "https://oatao.univ-toulouse.fr/view/year/2031.html" }
