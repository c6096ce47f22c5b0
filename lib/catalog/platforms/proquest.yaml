name: ProQuest
aliases: [ProQuest Platform]
vendors: [Clarivate]
products:
  ABI/INFORM Collection: [ABI/INFORM Complete]
  Canadian Newsstream: [Canadian Newsstand]
  Digital National Security Archive: [DNSA]
  Early English Books Online: [EEBO]
  Literature Online: [LION]
  Music Periodicals Database: [International Index to Music Periodicals, IIMP]
  Performing Arts Periodicals Database: [International Index to Performing Arts, IIPA]
  Periodicals Archive Online: [PAO]
  ProQuest Dissertations & Theses A&I: [Dissertations & Theses A&I, Dissertation Abstracts]
  ProQuest Dissertations & Theses Global: [Dissertations & Theses Global, PQDT Global]
  "ProQuest Historical Newspapers: Chicago Tribune": [Historical Chicago Tribune, Chicago Tribune Historical]
  "ProQuest Historical Newspapers: The New York Times": [Historical New York Times, New York Times Historical]
  "ProQuest Historical Newspapers: The Wall Street Journal":
    [Historical Wall Street Journal, Wall Street Journal Historical]
  PTSDpubs: [PILOTS]
  U.S. Newsstream: [ProQuest Newsstand]
  Applied Social Sciences Index & Abstracts: [ASSIA]
  International Bibliography of the Social Sciences: [IBSS]
  Linguistics and Language Behavior Abstracts: [LLBA]
  Nursing & Allied Health Database: []
  PAIS Index: [PAIS International]
  ProQuest One Academic: []
  ProQuest One Literature: []
  Science Database: []
  Social Services Abstracts: []
  Sociological Abstracts: []
  Worldwide Political Science Abstracts: []
domains: [proquest.com]
hosts: [proquest.umi.com]
# Before a page's name may come a product's code, and before docview a source type and the title as well.
# Background calls add a dot or a colon to the page's name, as in /docview.similardocuments:load.
rules:
  # This page loads the file from media.proquest.com, which does not name the item.
  - {
      action: download,
      path: '^(/[^/]+){0,3}/docview/(?<item>\d+)/(fulltextPDF|pageviewPDF|pagelevelimagePDF|previewPDF)(/[\w-]+){0,3}/?$',
    }
  - action: download
    host: '^media\.'
    path: '^/media/([a-z]+/(PFT|ORIG)/|.+/fmt/[ap]i/rep/(NONE|[a-z]?PDF)(/|$)|.+\.pdf$)'
    leg: 2
  # The vendor's brochures.
  - { action: none, host: '^(about|media2|support)\.' }
  - {
      action: view,
      path: '^(/[^/]+){0,3}/docview/(?<item>\d+)/(fulltext|fulltextwithgraphics|pageview|pageImage|pagelevelimage|video|audio)(/[\w-]+){0,3}/?$',
    }
  # The bare page shows the text if the product has it, but many hold only abstracts.
  - action: landing
    path: '^(/[^/]+){0,3}/docview/(?<item>\d+)(/(abstract|citation|preview|embedded|figures|references|sem?-\d+|[0-9a-f]+(PQ)?)(/[\w-]+){0,3})?/?$'
  # The search text stays on the server, except in links from search boxes.
  - { action: search, path: '^(/\w+)?/(results|resultsol)(/\w+){0,4}/?$', text: [q, searchTerm, keyword] }
  - { action: search, path: '^(/\w+)?/(advanced|commandline)(/\w+){0,2}/?$' }
  - { action: landing, path: '^(/\w+)?/(citedreferences|citedby)/(MSTAR_)?(?<item>\d+)(/\w+){0,3}/?$' }
  - { action: download, path: '^(/\w+)?/pagepdf/(?<item>\d+)(/\w+){0,3}/?$' }
  # Pages for search engines. Their hash is not the document's number.
  - { action: download, path: '^/openview/\w+/\d+\.pdf$' }
  - { action: landing, path: '^/openview/\w+/\d+/?$' }
  # Congressional and its relatives, then SIRS and eLibrary.
  - { action: landing, path: '^/\w+/docview/(?<item>t\d+\.d\d+\.[^/]+)$' }
  - { action: view, host: '^explore\.', path: '^/\w+/document/(?<item>\d+)$' }
  # The site before 2012 had one page, and Fmt chose the format.
  - { action: download, path: "^/pqd(web|link)$", query: { did: '^(?<item>\d+)$', Fmt: "^(6|10)$" } }
  - { action: view, path: "^/pqd(web|link)$", query: { did: '^(?<item>\d+)$', Fmt: "^[34]$" } }
  - { action: landing, path: "^/pqd(web|link)$", query: { did: '^(?<item>\d+)$' } }
  - { action: search, path: "^/pqd(web|link)$", query: { SQ: . }, text: SQ }
  - { action: landing, path: "^/openurl/?$", query: { rft_dat: '^xri:pqd:did=(?<item>\d+)$' } }
subDatabases:
  infer: true
  # A link from a discovery service can lead into any product.
  discovery:
    - { query: { pq-origsite: "^(summon|primo|360link)" } }
    - { host: '(^|\.)summon\.' }
  # A first folder is a code only where a page's name follows it. Codes have no hyphen; most source types do.
  from:
    - path: '^/(?<code>[a-z]\w*)/(docview|results|resultsol|advanced|commandline|index|citedreferences|citedby|pagepdf|publication|publicationissue|publicationbrowse|browseterms|document|shibboleth|ip)([/.:]|$)'
    - path: '^/(?<code>[a-z]\w*)/([^/]+/[^/]+/docview/|(\w+/){0,2}fromDatabasesLayer$)'
    # A word on its own could be any page, so here only known codes are read.
    - path: "^/(?<code>aap|abicomplete|abiglobal|actasanctorum|americanperiodicals|ap|artarchitecture|bible|c19index|canadiannews|central|centralpremium|comdisdome|congressional|coronavirus|countrylifearchive|cp|criminaljusticeperiodicals|dnsa|eebo|emb|eric|ethnicnewswatch|gerritsen|globalnews|globalwires|iimpft|iipaft|internationalnews1|latinamericanews|legislativeinsight|lion|litcollectionblww|medline|newsstand|pao|patrologialatina|philosophersindex|pio|pq1business|pqdt|pqdtglobal|pqrl|pqrlhealth|psycarticles|psycinfo|ptsdpubs|qvj|sirsissuesresearcher|trenchjournals|usmajordailies|vogue|wallstreetjournal|washingtonpost|wma|wwd|hnp[a-z0-9]+)(/home|/)?$"
  names:
    abicomplete: ABI/INFORM Collection
    abiglobal: ABI/INFORM Global
    actasanctorum: Acta Sanctorum
    aap: African American Poetry
    americanperiodicals: American Periodicals
    ap: American Poetry
    psycarticles: APA PsycArticles
    psycinfo: APA PsycInfo
    artarchitecture: Art and Architecture Archive
    litcollectionblww: Black Women Writers
    c19index: "C19: The Nineteenth Century Index"
    canadiannews: Canadian Newsstream
    cp: Canadian Poetry
    comdisdome: ComDisDome
    coronavirus: Coronavirus Research Database
    countrylifearchive: Country Life Archive
    criminaljusticeperiodicals: Criminal Justice Database
    dnsa: Digital National Security Archive
    eebo: Early English Books Online
    emb: Early Modern Books
    eric: ERIC
    ethnicnewswatch: Ethnic NewsWatch
    gerritsen: Gerritsen Collection
    globalwires: Global Breaking Newswires
    globalnews: Global Newsstream
    internationalnews1: International Newsstream
    latinamericanews: Latin American Newsstream
    legislativeinsight: Legislative Insight
    lion: Literature Online
    medline: MEDLINE
    iimpft: Music Periodicals Database
    patrologialatina: Patrologia Latina
    iipaft: Performing Arts Periodicals Database
    pao: Periodicals Archive Online
    pio: Periodicals Index Online
    philosophersindex: Philosopher's Index
    central: ProQuest Central
    centralpremium: ProQuest Central Premium
    congressional: ProQuest Congressional
    pqdt: ProQuest Dissertations & Theses A&I
    pqdtglobal: ProQuest Dissertations & Theses Global
    hnpchicagodefender: "ProQuest Historical Newspapers: Chicago Defender"
    hnpchicagotribune: "ProQuest Historical Newspapers: Chicago Tribune"
    hnppittsburghcourier: "ProQuest Historical Newspapers: Pittsburgh Courier"
    hnpsfchronicle: "ProQuest Historical Newspapers: San Francisco Chronicle"
    hnpatlantaconstitution2: "ProQuest Historical Newspapers: The Atlanta Constitution"
    hnpaustinamericanstatesman: "ProQuest Historical Newspapers: The Austin American Statesman"
    hnpbaltimoresun: "ProQuest Historical Newspapers: The Baltimore Sun"
    hnpnewyorkbostonglobe: "ProQuest Historical Newspapers: The Boston Globe"
    hnpchristiansciencemonitor: "ProQuest Historical Newspapers: The Christian Science Monitor"
    hnpnewyorktimes: "ProQuest Historical Newspapers: The New York Times"
    hnpwallstreetjournal: "ProQuest Historical Newspapers: The Wall Street Journal"
    hnptorontostar: "ProQuest Historical Newspapers: Toronto Star"
    pq1business: ProQuest One Business
    ptsdpubs: PTSDpubs
    qvj: Queen Victoria's Journals
    pqrl: Research Library
    pqrlhealth: "Research Library: Health & Medicine"
    sirsissuesresearcher: SIRS Issues Researcher
    bible: The Bible in English
    vogue: The Vogue Archive
    wallstreetjournal: The Wall Street Journal
    washingtonpost: The Washington Post
    trenchjournals: Trench Journals and Unit Magazines of the First World War
    usmajordailies: U.S. Major Dailies
    newsstand: U.S. Newsstream
    wma: Women's Magazine Archive
    wwd: Women's Wear Daily Archive
    # Pages and source types.
    about: null
    advanced: null
    api: null
    assets: null
    athens: null
    basic: null
    blog: null
    books: null
    browse: null
    browseterms: null
    citedby: null
    citedreferences: null
    commandline: null
    databases: null
    docview: null
    en: null
    go: null
    help: null
    home: null
    index: null
    ip: null
    login: null
    logout: null
    magazines: null
    media: null
    myresearch: null
    newspapers: null
    openurl: null
    openview: null
    pagepdf: null
    products: null
    pubidlinkhandler: null
    publication: null
    publicationbrowse: null
    publicationissue: null
    publications: null
    recentsearches: null
    reports: null
    results: null
    resultsol: null
    search: null
    selecteditems: null
    shibboleth: null
    thesaurus: null
    undefined: null
furtherPages:
  # A result list is its id and then its page.
  - { path: '/(results|resultsol)/\w+/([2-9]|[1-9]\d+)(/|$)' }
  # The empty forms.
  - { path: '^(/\w+)?/(advanced|commandline)(/|$)' }
titles:
  from:
    - { path: '/publication/(?<title_key>\d+)(/|$)' }
examples:
  - {
      url: "https://www.proquest.com/abicomplete/docview/900000042/fulltextPDF/0A1B2C3D4E5F6A7BPQ/1?accountid=1",
      action: download,
      item_id: "900000042",
      sub_database: "ABI/INFORM Collection",
    }
  - { url: "https://media.proquest.com/media/hms/PFT/1/AbCdE?_s=x", action: download }
  - {
      url: "https://search.proquest.com/docview/900000042/fulltext/0A1B2C3D4E5F6A7BPQ/3",
      action: view,
      item_id: "900000042",
    }
  - {
      url: "https://www.proquest.com/eric/docview/900000042/0A1B2C3D4E5F6A7BPQ/3",
      action: landing,
      item_id: "900000042",
      sub_database: "ERIC",
    }
  - {
      url: "https://www.proquest.com/docview/900000042/abstract/0A1B2C3D4E5F6A7BPQ/3",
      action: landing,
      item_id: "900000042",
    }
  - { url: "https://www.proquest.com/docview/900000042/citation/AB1/3", action: landing, item_id: "900000042" }
  - {
      url: "https://www.proquest.com/scholarly-journals/tidal-mills/docview/900000042/se-2",
      action: landing,
      item_id: "900000042",
    }
  - { url: "https://www.proquest.com/newspapers/tides/docview/900000042/se-2", action: landing, item_id: "900000042" }
  - { url: "https://www.proquest.com/magazines/results/docview/900000042/se-2", action: landing, item_id: "900000042" }
  - {
      url: "https://www.proquest.com/psycinfo/scholarly-journals/tidal-mills/docview/900000042/sem-2",
      action: landing,
      item_id: "900000042",
      sub_database: "APA PsycInfo",
    }
  - { url: "https://www.proquest.com/docview.similardocuments:load?t:ac=900000042" }
  - { url: "https://www.proquest.com/results/0A1B2C3D4E5F6A7BPQ/1?accountid=1", action: search }
  - { url: "https://www.proquest.com/xq7/results/0A1B2C3D4E5F6A7BPQ/2", action: search, sub_database: "xq7" }
  - { url: "https://www.proquest.com/results.resultsfilters:toggle?t:ac=0A1B" }
  - { url: "https://www.proquest.com/medline/advanced?accountid=1", action: search, sub_database: "MEDLINE" }
  - { url: "https://www.proquest.com/advanced/index", action: search }
  - {
      url: "https://search.proquest.com/citedreferences/MSTAR_900000042/0A1B2C3D4E5F6A7BPQ/1",
      action: landing,
      item_id: "900000042",
    }
  - {
      url: "https://search.proquest.com/hnpnewyorktimes/pagepdf/900000043/Record/0A1B2C3D4E5F6A7BPQ/1",
      action: download,
      item_id: "900000043",
      sub_database: "ProQuest Historical Newspapers: The New York Times",
    }
  - { url: "https://www.proquest.com/openview/0a1b2c3d4e5f/1.pdf?cbl=42", action: download }
  - { url: "https://www.proquest.com/openview/0a1b2c3d4e5f/1?cbl=42", action: landing }
  - {
      url: "https://congressional.proquest.com/congressional/docview/t29.d30.hrg-2031-abc-0042",
      action: landing,
      item_id: "t29.d30.hrg-2031-abc-0042",
      sub_database: "ProQuest Congressional",
    }
  - {
      url: "https://explore.proquest.com/sirsissuesresearcher/document/900000044",
      action: view,
      item_id: "900000044",
      sub_database: "SIRS Issues Researcher",
    }
  - { url: "http://proquest.umi.com/pqdweb?did=7000042&Fmt=6&RQT=309", action: download, item_id: "7000042" }
  - { url: "http://proquest.umi.com/pqdweb?did=7000042&Fmt=3&RQT=309", action: view, item_id: "7000042" }
  - { url: "http://proquest.umi.com/pqdlink?did=7000042&Fmt=2&RQT=309", action: landing, item_id: "7000042" }
  - { url: "http://proquest.umi.com/pqdweb?RQT=305&SQ=salt+roads", action: search, search_text: "salt roads" }
  - {
      url: "http://gateway.proquest.com/openurl?url_ver=Z39.88-2004&rft_dat=xri:pqd:did=7000042",
      action: landing,
      item_id: "7000042",
    }
  - { url: "https://www.proquest.com/pqrl?accountid=1", sub_database: "Research Library" }
  - { url: "https://www.proquest.com/globalnews/news/fromDatabasesLayer", sub_database: "Global Newsstream" }
  - { url: "https://www.proquest.com/publication/42" }
  - { url: "https://www.proquest.com/databases/index" }
  - { url: "https://www.proquest.com/sessionexpired" }
  - { url: "https://www.proquest.com/assets/r1/core/main.js" }
  - { url: "https://about.proquest.com/globalassets/brochure.pdf" }
  - { url: "https://media.proquest.com/media/hms/THUM/1/AbCdE" }
  - { url: "https://www.proquest.com/publication/99942", title_key: "99942" }
