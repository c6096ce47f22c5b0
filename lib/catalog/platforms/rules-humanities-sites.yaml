# Language, literature, history and area studies, on sites of their own.
databases:
  - name: Academic Writer
    aliases: [APA Style CENTRAL]
    vendors: [APA]
    hosts: [academicwriter.apa.org, apastylecentral.apa.org]
    uses: Generic
    rules:
      - { action: view, path: '^/(\d/)?learn/browse/(?<item>[a-z]+-\d+)/?$' }
      - { action: search, path: '^/(\d/)?learn/browse/?$', query: { term: "." }, text: term }
    examples:
      - { url: "https://academicwriter.apa.org/learn/browse/QG-42", action: view, item_id: QG-42 }
      - { url: "https://academicwriter.apa.org/learn/browse?term=commas", action: search, search_text: commas }
  - name: Africa Knowledge Project
    domains: [africaknowledgeproject.org]
    uses: [OJS, Generic]
    rules:
      - { action: none, path: "/issue/view/" }
    examples:
      - { url: "https://www.africaknowledgeproject.org/index.php/moss/issue/view/42/showToc" }
  - name: Ancient Books
    vendors: [Zhonghua Book Company]
    domains: [ancientbooks.cn]
    uses: Generic
    rules:
      - { action: search, path: '/\w*Search(Result)?\.jspx$', text: [value, searchValue] }
      - { action: view, path: '/\w*Read\.jspx$', item: id }
    examples:
      - url: "https://www.ancientbooks.cn/docMoss/mossSearchResult.jspx?value=peat"
        action: search
        search_text: peat
      - { url: "https://www.ancientbooks.cn/docMoss/mossRead.jspx?id=42", action: view, item_id: "42" }
  - name: John Benjamins Online Resources
    domains: [benjamins.com]
    uses: Generic
    rules:
      - { action: view, path: '^/online/(?<item>\w+/(articles|publications)/[^/]+)/?$' }
    examples:
      - { url: "https://www.benjamins.com/online/hop/articles/pea1", action: view, item_id: hop/articles/pea1 }
  - name: Bibliographie der deutschen Sprach- und Literaturwissenschaft
    aliases: [BDSL]
    domains: [bdsl-online.de]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: '/Titelaufnahme\.xml$', item: Publikation_ID }
    examples:
      - url: "https://www.bdsl-online.de/BDSL-DB/suche/Titelaufnahme.xml?Publikation_ID=42"
        action: landing
        item_id: "42"
  - name: Bibliography of Linguistic Literature
    aliases: [BLLDB]
    domains: [blldb-online.de]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: '/Titelaufnahme\.xml$', item: Publikation_ID }
    examples:
      - url: "https://www.blldb-online.de/blldb/suche/Titelaufnahme.xml?Publikation_ID=42"
        action: landing
        item_id: "42"
  - name: Le Bon Usage
    aliases: [Grevisse]
    domains: [lebonusage.com]
    uses: Generic
    rules:
      - { action: view, path: "^/document/(?<item>[^/]+)/?$" }
    examples:
      - { url: "https://www.lebonusage.com/document/p4ch2-42", action: view, item_id: p4ch2-42 }
  - name: Diaolong
    domains: [diaolong.jp]
    uses: Generic
    rules:
      - { action: view, path: '/home/readPage/(?<item>\w+)/' }
      - { action: search, path: '/home/(doc|search\w*)/index\.do$' }
    examples:
      - { url: "https://www.diaolong.jp/moss/home/readPage/AB42/3/index.do", action: view, item_id: AB42 }
      - { url: "https://www.diaolong.jp/moss/home/doc/index.do", action: search }
  - name: Hoosier State Chronicles
    hosts: [newspapers.library.in.gov]
    uses: Generic
    rules:
      - { action: download, path: '^/(cgi-bin/\w+)?$', query: { a: "^is$", type: pdf }, item: oid }
      - { action: view, path: '^/(cgi-bin/\w+)?$', query: { a: "^d$", d: "." }, item: d }
      - { action: search, path: '^/(cgi-bin/\w+)?$', query: { a: "^q$" }, text: txq }
    examples:
      - url: "https://newspapers.library.in.gov/?a=is&oid=AB18420101-01&type=staticpdf"
        action: download
        item_id: AB18420101-01
      - { url: "https://newspapers.library.in.gov/?a=d&d=AB18420101-01.1.2", action: view, item_id: AB18420101-01.1.2 }
      - { url: "https://newspapers.library.in.gov/?a=q&txq=peat", action: search, search_text: peat }
  - name: Irish Newspaper Archives
    domains: [irishnewsarchive.com]
    uses: Generic
    rules:
      - action: view
        path: '/SharedView\.(Article|Page)\.aspx$'
        query: { href: "(?<issue>.+)", id: "(?<part>.+)" }
        item: "{issue}/{part}"
    examples:
      - url: "https://archive.irishnewsarchive.com/olive/APA/INA/SharedView.Article.aspx?href=AB%2F1842&id=Ar42"
        action: view
        item_id: AB/1842/Ar42
  - name: Journal of Jewish Studies
    domains: [jjs-online.net]
    uses: Generic
    rules:
      - { action: search, path: "^/contents/search(/searchme:(?<text>[^/]*))?(/|$)" }
      - { action: download, path: '^/archives/fulltext/(?<item>\d+)$' }
      - { action: landing, path: '^/archives/article/(?<item>\d+)$' }
    examples:
      - url: "https://www.jjs-online.net/contents/search/searchme:reeds/type:all"
        action: search
        search_text: reeds
      - { url: "https://www.jjs-online.net/archives/fulltext/42", action: download, item_id: "42" }
      - { url: "https://www.jjs-online.net/archives/article/42", action: landing, item_id: "42" }
  - name: Aluka
    aliases: [World Heritage Sites Africa, Struggles for Freedom Southern Africa]
    vendors: [JSTOR]
    domains: [aluka.org]
    uses: Generic
    rules:
      - { action: view, path: '^/stable/(?<doi>10\.\d+/[^/]+)$' }
    examples:
      - url: "https://www.aluka.org/stable/10.5555/al.moss.42"
        action: view
        item_id: "10.5555/al.moss.42"
        doi: 10.5555/al.moss.42
  - name: Klapp Online
    aliases: Bibliographie der französischen Literaturwissenschaft
    domains: [klapp-online.de]
    index: true
    uses: Generic
    rules:
      - { action: search, path: '^/cgi-bin/koha/opac-search\.pl$', text: q }
      - { action: landing, path: '^/cgi-bin/koha/opac-[a-z]*detail\.pl$', item: biblionumber }
    examples:
      - {
          url: "https://www.klapp-online.de/cgi-bin/koha/opac-search.pl?q=tourbe",
          action: search,
          search_text: "tourbe",
        }
      - {
          url: "https://www.klapp-online.de/cgi-bin/koha/opac-detail.pl?biblionumber=42",
          action: landing,
          item_id: "42",
        }
  - name: Obeikan Digital Library
    domains: [ethraadl.com]
    uses: Generic
    rules:
      - { action: search, path: '^/cgi-bin/koha/opac-search\.pl$', text: q }
      - { action: landing, path: '^/cgi-bin/koha/opac-[a-z]*detail\.pl$', item: biblionumber }
    examples:
      - { url: "https://www.ethraadl.com/cgi-bin/koha/opac-search.pl?q=peat", action: search, search_text: "peat" }
      - { url: "https://www.ethraadl.com/cgi-bin/koha/opac-detail.pl?biblionumber=42", action: landing, item_id: "42" }
  - name: KnowBC
    domains: [knowbc.com]
    uses: Generic
    rules:
      - { action: none, path: "^/books/[^/]+(/[a-z0-9])?/?$" }
      - { action: view, path: "^/books/(?<item>[^/]+/[^.]+)$" }
    examples:
      - { url: "https://www.knowbc.com/books/Bogs/B" }
      - { url: "https://www.knowbc.com/books/Bogs/Mosses", action: view, item_id: "Bogs/Mosses" }
  - name: Kyobo Scholar
    hosts: [scholar.kyobobook.co.kr, wviewer.kyobobook.co.kr]
    uses: Generic
    rules:
      - { action: landing, path: '^/article/detail/(?<item>\d+)' }
      - { action: none, path: "^/(volume|academy|journal)/detail/" }
      - { action: download, path: "^/pdfViewer/[^/]+$" }
    examples:
      - {
          url: "https://scholar.kyobobook.co.kr/article/detail/4000000000042",
          action: landing,
          item_id: "4000000000042",
        }
      - { url: "https://scholar.kyobobook.co.kr/volume/detail/42" }
      - { url: "https://wviewer.kyobobook.co.kr/pdfViewer/YWJj", action: download }
  - name: Le Maitron
    domains: [maitron.fr]
    hosts: [maitron-en-ligne.univ-paris1.fr]
    uses: Generic
    rules:
      - {
          action: view,
          path: '^/spip\.php$',
          query: '^(article|page=(article|imprimir_articulo)&id_article=)(?<item>\d+)',
        }
      - { action: search, path: '^/spip\.php$', query: { page: "^recherche" }, text: [swishe_exp, recherche] }
    examples:
      - { url: "https://maitron.fr/spip.php?article9042", action: view, item_id: "9042" }
      - {
          url: "https://maitron.fr/spip.php?page=recherche&recherche=tourbier",
          action: search,
          search_text: "tourbier",
        }
  - name: Philharmonie à la demande
    aliases: [Médiathèque de la Cité de la musique]
    hosts: [pad.philharmoniedeparis.fr]
    domains: [citedelamusique.fr]
    uses: Generic
    rules:
      - { action: landing, path: '^/([a-z]+/)?doc/[a-z]+/[a-z]+/(?<item>\d+)(/[^/]*)?$' }
    examples:
      - {
          url: "https://www.citedelamusique.fr/medias/doc/EXTRANET/CIMU/0000042/airs",
          action: landing,
          item_id: "0000042",
        }
  - name: Ministry Matters
    domains: [ministrymatters.com]
    uses: Generic
    rules:
      - { action: view, path: '^/(reader|[a-z]+/entry)/(?<item>\d+)(/[^/]*)?$' }
    examples:
      - { url: "https://www.ministrymatters.com/reader/9780000000042", action: view, item_id: "9780000000042" }
  - name: Musica International
    domains: [musicanet.org]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: '^/bdd/[a-z]{2}/(?<item>(score|composer|author|publisher)/\d+)' }
    examples:
      - { url: "https://www.musicanet.org/bdd/fr/score/9042-air", action: landing, item_id: "score/9042" }
  - name: CONTENTdm
    vendors: OCLC
    hosts: ["*.contentdm.oclc.org", michianamemory.sjcpl.org]
    uses: Generic
    rules:
      - {
          action: search,
          path: "^/(digital|cdm)/(collection/[^/]+/)?search(/collection/[^/]+)?(/searchterm/(?<text>[^/]+)(/.*)?|/order/.*|/advanced|/)?$",
        }
      - {
          action: download,
          path: '^/(digital/api|utils/getfile)/collection/(?<collection>[^/]+)/id/(?<id>\d+)/(download|filename/[^/]+\.pdf)$',
          item: "{collection}/{id}",
        }
      - {
          action: view,
          path: '^/(digital|cdm/(ref|singleitem|compoundobject))/collection/(?<collection>[^/]+)/id/(?<id>\d+)(/rec/\d+)?/?$',
          item: "{collection}/{id}",
        }
    examples:
      - {
          url: "https://cdm90042.contentdm.oclc.org/digital/search/searchterm/peat",
          action: search,
          search_text: "peat",
        }
      - {
          url: "https://cdm90042.contentdm.oclc.org/digital/api/collection/moss/id/42/download",
          action: download,
          item_id: "moss/42",
        }
      - {
          url: "https://cdm90042.contentdm.oclc.org/digital/collection/moss/id/42/rec/4",
          action: view,
          item_id: "moss/42",
        }
  - name: Omeka collections
    domains: [omeka.net]
    hosts: [ccj-corea.cnrs.fr, "*.hiscant.univ-lorraine.fr", kaleidomed-mmsh.cnrs.fr, animal-representation.cnrs.fr]
    uses: Generic
    rules:
      - { action: landing, path: '^/(items/show|(s/[^/]+/)?item)/(?<item>\d+)/?$' }
      - { action: landing, path: '^/ark:/(?<item>\d+/\w+)/?$' }
      - {
          action: search,
          path: "^/(solr-search(/results)?|(s/[^/]+/)?(index/)?search)/?$",
          text: [q, query, fulltext_search],
        }
      - {
          action: search,
          path: "^/(items/browse|s/[^/]+/item)/?$",
          query: "(^|&)(search|fulltext_search)=[^&]",
          text: [search, fulltext_search],
        }
    examples:
      - { url: "https://moss.omeka.net/items/show/42", action: landing, item_id: "42" }
      - { url: "https://moss.omeka.net/ark:/99999/Ab42", action: landing, item_id: "99999/Ab42" }
      - { url: "https://moss.omeka.net/solr-search?q=peat", action: search, search_text: "peat" }
      - { url: "https://moss.omeka.net/items/browse?search=peat", action: search, search_text: "peat" }
  - name: Online Egyptological Bibliography
    aliases: OEB
    hosts: [oeb.griffith.ox.ac.uk]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: '^/oeb_entry\.aspx$', item: [item, parent] }
      - { action: search, path: '^/oeb_\w*(search|results?)\w*\.aspx$' }
    examples:
      - { url: "https://oeb.griffith.ox.ac.uk/oeb_entry.aspx?item=9042", action: landing, item_id: "9042" }
      - { url: "https://oeb.griffith.ox.ac.uk/oeb_search.aspx", action: search }
  - name: OPUS (Université Paris Cité)
    hosts: [opus.u-paris.fr]
    uses: [OJS, Generic]
    rules:
      - { action: none, path: "/catalog/book/[^/]+/?$" }
      - { action: view, path: '/catalog/view/(?<item>[^/]+/\d+)/\d+/?$' }
      - { action: download, path: '/catalog/download/(?<item>[^/]+/\d+)/\d+/?$' }
    examples:
      - { url: "https://opus.u-paris.fr/catalog/book/atlas-des-mousses" }
      - {
          url: "https://opus.u-paris.fr/catalog/view/atlas-des-mousses/4/42",
          action: view,
          item_id: "atlas-des-mousses/4",
        }
      - {
          url: "https://opus.u-paris.fr/catalog/download/atlas-des-mousses/4/42",
          action: download,
          item_id: "atlas-des-mousses/4",
        }
  - name: Religious and Theological Abstracts
    domains: [rtabstracts.org]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: '^/search/singleresult\.php$', item: ac }
    examples:
      - { url: "https://www.rtabstracts.org/search/singleresult.php?ac=9042", action: landing, item_id: "9042" }
  - name: Palgrave Connect
    domains: [palgraveconnect.com]
    uses: Generic
    rules:
      - { action: download, path: '^/pc/.+/inside/(epub|download)/(?<item>\d{13})(\.epub|\.pdf)?$' }
      - { action: download, path: "^/pc/browse/sendToKindle$", doi: doi }
      - { action: landing, path: '^/pc/[^/]+/browse/inside/(?<item>\d{13})(\.html)?$' }
    examples:
      - {
          url: "https://www.palgraveconnect.com/pc/moss2031/browse/inside/download/9780000000042.pdf",
          action: download,
          item_id: "9780000000042",
        }
      - {
          url: "https://www.palgraveconnect.com/pc/browse/sendToKindle?doi=10.5555/9780000000042",
          action: download,
          item_id: "10.5555/9780000000042",
          doi: "10.5555/9780000000042",
        }
      - {
          url: "https://www.palgraveconnect.com/pc/moss2031/browse/inside/9780000000042.html",
          action: landing,
          item_id: "9780000000042",
        }
  - name: Palgrave Macmillan Journals
    domains: [palgrave-journals.com]
    uses: Generic
    rules:
      - { action: download, path: '^/[^/]+/journal/v\w+/n[\w-]+/pdf/(?<item>[^/]+)\.pdf$' }
      - { action: view, path: '^/[^/]+/journal/v\w+/n[\w-]+/full/(?<item>[^/]+)\.html$' }
      - { action: landing, path: '^/[^/]+/journal/v\w+/n[\w-]+/abs/(?<item>[^/]+)\.html$' }
    titles:
      from:
        - { path: '^/(?<title_key>[a-z]+)/(journal/|index\.html$|$)' }
    examples:
      - {
          url: "https://www.palgrave-journals.com/moss/journal/v4/n2/pdf/moss42a.pdf",
          action: download,
          item_id: "moss42a",
        }
      - {
          url: "https://www.palgrave-journals.com/moss/journal/v4/n2/full/moss42a.html",
          action: view,
          item_id: "moss42a",
        }
      - {
          url: "https://www.palgrave-journals.com/moss/journal/v4/n2/abs/moss42a.html",
          action: landing,
          item_id: "moss42a",
        }
      - { url: "http://www.palgrave-journals.com/peat/journal/v49/n2/index.html", title_key: "peat" }
  - name: udn Library
    hosts: [reading.udn.com]
    uses: Generic
    rules:
      - { action: search, path: "^/udnlib/[^/]+/booksearch$", text: kw }
      - { action: landing, path: '^/udnlib/[^/]+/B/(?<item>\d+)' }
      - { action: view, path: '^/read/story/\d+/(?<item>\d+)' }
      - { action: none, path: "^/read/(cate|index|tag|rank)(/|$)" }
    examples:
      - { url: "https://reading.udn.com/udnlib/moss/booksearch?kw=peat", action: search, search_text: "peat" }
      - { url: "https://reading.udn.com/udnlib/moss/B/9042", action: landing, item_id: "9042" }
      - { url: "https://reading.udn.com/read/story/42/9000042", action: view, item_id: "9000042" }
      - { url: "https://reading.udn.com/read/cate/4/42" }
  - name: UNEBOOK
    domains: [unebook.es]
    uses: Generic
    rules:
      - { action: view, path: '^/viewer/(?<item>\d{13})(/[^/]*)?$' }
    examples:
      - { url: "https://lectura.unebook.es/viewer/9780000000042/4", action: view, item_id: "9780000000042" }
