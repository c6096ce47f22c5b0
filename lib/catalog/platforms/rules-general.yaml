# Reference works, discovery services and aggregators.
databases:
  - name: Britannica Academic
    aliases: [Encyclopaedia Britannica, Encyclopedia Britannica, Britannica Online]
    hosts: [academic.eb.com, search.eb.com]
    uses: [Britannica platform, Generic]
  - name: Britannica School and Library
    hosts: [school.eb.com, library.eb.com, school.eb.co.uk, library.eb.co.uk, school.eb.com.au, library.eb.com.au]
    uses: [Britannica platform, Generic]
  - name: Britannica.com
    domains: [britannica.com]
    uses: [Generic]
    rules:
      - action: view
        path: "^/(topic|biography|event|place|science|art|animal|plant|technology|sports|money|story|list|video)/(?<item>[^/]+)(/[^/]+)?$"
    examples:
      - { url: "https://www.britannica.com/science/peat", action: view, item_id: peat }
  - name: Britannica ImageQuest
    hosts: [quest.eb.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(search/.+|images)/(?<item>\d+_\d+)(/[^/]+){0,2}/?$' }
      - { action: search, path: '^/search/(?<text>[^/]+)/\d+/?$' }
    examples:
      - { url: "https://quest.eb.com/search/peat/1/42_4200/Peat-bog", action: view, item_id: "42_4200" }
      - { url: "https://quest.eb.com/search/peat/1", action: search, search_text: peat }
  - name: Credo Reference
    aliases: [Credo, Credo Academic Core]
    vendors: [Infobase]
    domains: [credoreference.com, xreferplus.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/content/title/[^/]+$", query: { entry_id: "." }, item: entry_id }
      - { action: none, path: "^/(content/title|books)/[^/]+/?$" }
      - { action: view, path: '^/(content/(entry|topic)|articles)/(?<item>.+?)(/\d)?/?$' }
    examples:
      - { url: "https://search.credoreference.com/content/title/fens?entry_id=4200", action: view, item_id: "4200" }
      - { url: "https://search.credoreference.com/content/title/fens2" }
      - { url: "https://search.credoreference.com/content/entry/fens/peat/0", action: view, item_id: "fens/peat" }
  - name: World Book Online
    domains: [worldbookonline.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/[a-z-]+/(article|media|extmedia)$", query: { id: "." }, item: id }
      - { action: search, path: "^/[a-z-]+/search$", text: [st1, st, q] }
    examples:
      - { url: "https://www.worldbookonline.com/student/article?id=ar420042", action: view, item_id: ar420042 }
      - { url: "https://www.worldbookonline.com/student/search?st1=peat", action: search, search_text: peat }
  - name: Chicago Manual of Style Online
    aliases: [Chicago Manual of Style, CMOS]
    domains: [chicagomanualofstyle.org]
    uses: [Generic]
    rules:
      - { action: none, path: '/toc\.html$' }
      - action: view
        path: '^/(?<item>(book/ed\d+|1\d|qanda/data|tools_citationguide)/.+|qanda/latest|tools_citationguide)\.html$'
    examples:
      - { url: "https://www.chicagomanualofstyle.org/book/ed18/part1/ch04/toc.html" }
      - url: "https://www.chicagomanualofstyle.org/book/ed18/part1/ch04/psec042.html"
        action: view
        item_id: "book/ed18/part1/ch04/psec042"
  - name: "Encyclopædia Universalis"
    domains: [universalis-edu.com, universalis.fr]
    uses: [Generic]
    rules:
      - { action: view, path: "^/(encyclopedie|media|atlas|dictionnaire|evenement)/(?<item>[^/.]+)(/[^/.]+){0,2}/?$" }
    examples:
      - { url: "https://www.universalis-edu.com/encyclopedie/tourbe/", action: view, item_id: tourbe }
  - name: Le Robert
    hosts: [grandrobert.lerobert.com, petitrobert.lerobert.com, gr.bvdep.com, pr.bvdep.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/robertArticle\.asp$', item: id }
      - { action: search, path: '^/robertSearch\.asp$', text: q }
    examples:
      - { url: "https://grandrobert.lerobert.com/robertArticle.asp?type=gr1&id=AB42", action: view, item_id: AB42 }
      - { url: "https://grandrobert.lerobert.com/robertSearch.asp?q=tourbe", action: search, search_text: tourbe }
  - name: Brockhaus
    domains: [brockhaus.de]
    uses: [Generic]
    rules:
      - { action: view, path: "^/ecs/(?<item>[a-z-]+/article/[^/]+)(/[^/]+)?/?$" }
      - { action: search, path: "^/search/?$", text: [t, q] }
    examples:
      - { url: "https://brockhaus.de/ecs/enzy/article/torf", action: view, item_id: "enzy/article/torf" }
      - { url: "https://brockhaus.de/search/?t=Torf", action: search, search_text: Torf }
  - name: JapanKnowledge
    domains: [japanknowledge.com, jkn21.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(lib|psnl)/display/(index\.html)?$', item: lid }
      - { action: search, path: '^/(lib|psnl)/search/[a-z]+/(index\.html)?$', query: { q1: "." }, text: q1 }
    examples:
      - { url: "https://japanknowledge.com/lib/display/?lid=1001000420", action: view, item_id: "1001000420" }
      - { url: "https://japanknowledge.com/lib/search/basic/?q1=peat", action: search, search_text: peat }
  - name: Ulrichsweb
    aliases: [Ulrich's, Ulrich's Periodicals Directory]
    vendors: [ProQuest]
    domains: [ulrichsweb.com]
    hosts: [ulrichsweb.serialssolutions.com]
    index: true
    uses: [Generic]
    rules:
      - { action: search, path: '^/search/-?\d+$' }
      - { action: landing, path: '^/title/\d+/(?<item>\d+)$' }
    examples:
      - { url: "https://ulrichsweb.serialssolutions.com/search/420042", action: search }
      - { url: "https://ulrichsweb.serialssolutions.com/title/1900000000000/4200", action: landing, item_id: "4200" }
  - name: Books in Print
    domains: [booksinprint.com]
    index: true
    uses: [Generic]
    rules:
      - { action: search, path: "^/Search/Results$", query: { q: '^quicksearch-\w+:\[(?<text>.+)\]$' } }
      - { action: landing, path: '^/(Title)?Detail(s|edView)?(/\w+)?$', item: [itemuid, isbn] }
    examples:
      - url: "https://www.booksinprint.com/Search/Results?q=quicksearch-all:[peat]"
        action: search
        search_text: peat
      - { url: "https://www.booksinprint.com/DetailedView?itemuid=4200", action: landing, item_id: "4200" }
  - name: Dimensions
    domains: [dimensions.ai]
    index: true
    uses: [Generic]
    rules:
      - { action: landing, path: "^/details/[a-z_]+/(?<item>[^/]+)$" }
      - { action: search, path: "^/discover/[a-z_]+$", text: search_text }
    examples:
      - url: "https://app.dimensions.ai/details/publication/pub.1000000042"
        action: landing
        item_id: pub.1000000042
      - { url: "https://app.dimensions.ai/discover/grant?search_text=peat", action: search, search_text: peat }
  - name: scite
    domains: [scite.ai]
    index: true
    uses: [Generic]
    rules:
      - action: search
        path: "^/search(/(citations|papers))?$"
        query: "(^|&)(q|author|title|mode)="
        text: [q, title, author]
      - { action: landing, path: "^/reports/(?<item>[^/]+-[^/]+)$" }
    examples:
      - { url: "https://scite.ai/search?author=Darwin", action: search, search_text: Darwin }
      - { url: "https://scite.ai/reports/peat-fires-aBcD", action: landing, item_id: peat-fires-aBcD }
  - name: FirstSearch
    vendors: [OCLC]
    hosts: [firstsearch.oclc.org, "*.firstsearch.oclc.org"]
    index: true
    uses: [Generic]
    rules:
      - { action: search, path: "^/WebZ/(FSQUERY|MoreLikeThis)$" }
      - { action: landing, path: "^/WebZ/(FSFETCH|FSPage)$", query: "(fetchtype=fullrecord|pagename=record)(:|$)" }
    examples:
      - { url: "https://firstsearch.oclc.org/WebZ/FSQUERY?searchtype=advanced", action: search }
      - { url: "https://firstsearch.oclc.org/WebZ/FSFETCH?fetchtype=fullrecord:recno=4", action: landing }
  - name: BrowZine and LibKey
    domains: [browzine.com, libkey.io, thirdiron.com]
    uses: [Generic]
    rules:
      - { action: search, path: '^/libraries/\d+/(subjects|search)(/|$)', query: { query: "." }, text: query }
    examples:
      - { url: "https://browzine.com/libraries/42/subjects?query=peat", action: search, search_text: peat }
  - { name: Informit, domains: [informit.org, informit.com.au], uses: [Atypon, Generic] }
  - name: Research4Life
    domains: [research4life.org]
    uses: [Generic]
    rules:
      # Its gateway puts the publisher's host in the first folder of the path.
      - { action: download, path: '^/tacsgr\d[^/]+/doi/(e?pdf|pdfplus|epub)/(?<doi>10\.\d+/.+)$' }
      - { action: view, path: '^/tacsgr\d[^/]+/.+/(?<doi>10\.\d+/.+)\.full$' }
      - { action: view, path: '^/tacsgr\d[^/]+/doi/full/(?<doi>10\.\d+/.+)$' }
      - { action: landing, path: '^/tacsgr\d[^/]+/(doi(/abs)?|article|chapter)/(?<doi>10\.\d+/.+)$' }
      - { action: search, path: '^/tacsgr\d[^/]+/(action/doSearch|search)$', text: [AllField, q, query] }
    examples:
      - url: "https://login.research4life.org/tacsgr1www_example_com/doi/epdf/10.5555/peat.42"
        action: download
        item_id: "10.5555/peat.42"
        doi: "10.5555/peat.42"
      - url: "https://login.research4life.org/tacsgr1www_example_com/journals/peat/10.5555/peat.42.full"
        action: view
        item_id: "10.5555/peat.42"
        doi: "10.5555/peat.42"
      - url: "https://login.research4life.org/tacsgr1www_example_com/doi/full/10.5555/peat.42"
        action: view
        item_id: "10.5555/peat.42"
        doi: "10.5555/peat.42"
      - url: "https://login.research4life.org/tacsgr1www_example_com/doi/abs/10.5555/peat.42"
        action: landing
        item_id: "10.5555/peat.42"
        doi: "10.5555/peat.42"
      - url: "https://login.research4life.org/tacsgr1www_example_com/search?q=peat"
        action: search
        search_text: peat
  - name: LearningExpress Library
    domains: [learningexpresshub.com, learningexpresslibrary3.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/productengine/player/index\.html$' }
    examples:
      - { url: "https://www.learningexpresshub.com/productengine/player/index.html", action: view }
  - name: Wanfang Data
    domains: [wanfangdata.com.cn, wanfangdata.com]
    uses: [Generic]
    rules:
      - action: landing
        path: "^/(periodical|thesis|conference|patent|standard|nstr|cstad|claw)/(?<item>[^/]+)$"
        host: '^d\.'
      - action: search
        path: '^/(paper|periodical|thesis|conference|patent|standard|advanced-search/\w+)$'
        host: '^s\.'
        text: q
      - { action: search, path: '^/search/searchList\.do$', text: searchWord }
    examples:
      - { url: "https://d.wanfangdata.com.cn/periodical/nt203102004", action: landing, item_id: nt203102004 }
      - { url: "https://s.wanfangdata.com.cn/paper?q=peat", action: search, search_text: peat }
      - url: "https://www.wanfangdata.com.cn/search/searchList.do?searchWord=peat"
        action: search
        search_text: peat
  - name: Airiti Library
    domains: [airitilibrary.com, airitilibrary.cn]
    uses: [Generic]
    rules:
      - { action: none, path: "^/Publication/(alPublicationJournal|Information)$" }
      - action: landing
        path: '^/(Article/Detail|Publication/(alDetailedMesh\d?|Index))(/(?<item>[^/]+))?$'
        item: ["{item}", DocID]
      - { action: search, path: '^/(Article/Query|Search/\w*search\w*)$' }
    examples:
      - { url: "https://www.airitilibrary.com/Publication/Information?publicationID=P42" }
      - url: "https://www.airitilibrary.com/Article/Detail?DocID=42-203102-4"
        action: landing
        item_id: "42-203102-4"
      - { url: "https://www.airitilibrary.com/Article/Query", action: search }
  - name: CiNii
    hosts: [ci.nii.ac.jp, cir.nii.ac.jp]
    index: true
    uses: [Generic]
    rules:
      - { action: landing, path: '^/(crid|naid|ncid)/(?<item>\w+)(/(en|ja))?/?$' }
      - { action: search, path: "^/(all|articles|books|data|dissertations|projects|researchers)$", query: ".", text: q }
    examples:
      - { url: "https://cir.nii.ac.jp/crid/1390000000000042", action: landing, item_id: "1390000000000042" }
      - { url: "https://cir.nii.ac.jp/articles?q=peat", action: search, search_text: peat }
  - name: DBpia
    domains: [dbpia.co.kr, dbpia.com]
    uses: [Generic]
    rules:
      - action: download
        path: '^/(api/pdf/detail/(?<item>NODE\d+)|pdf/pdf(View|Download)(\.do)?)$'
        item: ["{item}", nodeId]
      - { action: landing, path: '^/journal/articleDetail(/(?<item>NODE\d+))?$', item: ["{item}", nodeId] }
      - { action: none, path: "^/journal/(iprd|publication|vois)Detail$" }
      - { action: search, path: '^/search/\w*Search$', text: query }
    examples:
      - { url: "https://www.dbpia.co.kr/api/pdf/detail/NODE00000042", action: download, item_id: NODE00000042 }
      - url: "https://www.dbpia.co.kr/journal/articleDetail?nodeId=NODE00000042"
        action: landing
        item_id: NODE00000042
      - { url: "https://www.dbpia.co.kr/journal/voisDetail?voisId=VOIS42" }
      - { url: "https://www.dbpia.co.kr/search/topSearch?query=peat", action: search, search_text: peat }
  - name: KISS
    hosts: [kiss.kstudy.com]
    uses: [Generic]
    rules:
      - action: landing
        path: '^/(thesis/thesis-view\.asp|public/public\d?-article\.asp|Detail(Oa)?/Ar)$'
        item: key
      - { action: download, path: '^/search/(download|open_viewer)\.asp$', query: { a_imag: "^(?<item>[^.]+)" } }
      - { action: search, path: '^/search/(sch-\w+|result\w*)\.asp$', text: query }
      - { action: none, path: "^/(journal|inc)/" }
    examples:
      - { url: "https://kiss.kstudy.com/Detail/Ar?key=4200", action: landing, item_id: "4200" }
      - url: "https://kiss.kstudy.com/search/download.asp?a_imag=4a200042.pdf"
        action: download
        item_id: "4a200042"
      - { url: "https://kiss.kstudy.com/search/sch-result.asp?query=peat", action: search, search_text: peat }
      - { url: "https://kiss.kstudy.com/journal/journal-view.asp?key1=42" }
  - name: AtoZ World Food
    aliases: [AtoZ Food America]
    domains: [atozworldfood.com, atozfoodamerica.com]
    uses: Generic
    rules:
      - { action: view, path: '^/(?<item>[^/]+/[^/]+/[^/]+)\.html$' }
    examples:
      - url: "https://www.atozworldfood.com/peru/soups/moss-broth.html"
        action: view
        item_id: peru/soups/moss-broth
  - name: Booklist Online
    aliases: [Booklist]
    domains: [booklistonline.com]
    uses: Generic
    rules:
      - { action: view, path: '^/([^/]+/){1,2}pid=(?<item>\d+)$' }
      - { action: view, path: '^/ProductInfo\.aspx$', item: pid }
    examples:
      - { url: "https://www.booklistonline.com/The-Bog/pid=42", action: view, item_id: "42" }
      - { url: "https://www.booklistonline.com/ProductInfo.aspx?pid=42", action: view, item_id: "42" }
  - name: Britannica Online Japan
    hosts: [japan.eb.com]
    uses: Generic
    rules:
      - { action: view, path: '^/\w{2,4}/article-(?<item>\d+)_?\w*$' }
      - { action: search, path: '^/(\w{2,4}/)?search$', text: [query1, query] }
    examples:
      - { url: "https://japan.eb.com/rg/article-42", action: view, item_id: "42" }
      - { url: "https://japan.eb.com/search?query1=peat", action: search, search_text: peat }
  - name: CultureGrams
    vendors: [ProQuest]
    domains: [culturegrams.com]
    uses: Generic
    rules:
      - action: view
        path: '^/(world|kids|states|provinces)/\w+_(regintro|country|state|province)\w*\.php$'
        item: [cid, sid, pid]
    examples:
      - { url: "https://online.culturegrams.com/world/world_country.php?contid=4&cid=42", action: view, item_id: "42" }
  - name: DoRANum
    domains: [doranum.fr]
    uses: Generic
    rules:
      - { action: search, path: '^/(page/\d+/)?$', query: { s: "." }, text: s }
      - { action: view, path: '^/[\w-]+/(?<item>[^/]+_10_\d{4,5}_[\w-]+)/?$' }
    examples:
      - { url: "https://www.doranum.fr/?s=tourbe", action: search, search_text: tourbe }
      - url: "https://www.doranum.fr/stockage/la-tourbe_10_5555_ab-42/"
        action: view
        item_id: la-tourbe_10_5555_ab-42
  - name: Généralis
    vendors: [Indexpresse]
    domains: [generalis-indexpresse.com]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: '^/article\.asp$', item: nodoc }
    examples:
      - { url: "https://www.generalis-indexpresse.com/article.asp?nodoc=42", action: landing, item_id: "42" }
