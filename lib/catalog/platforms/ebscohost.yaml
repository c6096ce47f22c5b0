name: EBSCOhost
aliases: [EBSCO, EBSCO Information Services, EBSCO Publishing]
products:
  APA PsycInfo: [PsycInfo, PsychInfo]
  APA PsycArticles: [PsycArticles, PsychArticles]
  APA PsycBooks: [PsycBooks]
  APA PsycExtra: [PsycExtra]
  AMED: [Allied and Complementary Medicine Database]
  Atla Religion Database: [Atla Religion]
  Atla Religion Database with AtlaSerials: [Atla Religion with AtlaSerials]
  Avery Index to Architectural Periodicals: [Avery Index]
  Biography Reference Source: [Biography Reference Center]
  CINAHL: [Cumulative Index to Nursing and Allied Health Literature]
  Communication & Mass Media Complete: [CMMC]
  Dentistry & Oral Sciences Source: [DOSS]
  eBook Academic Collection: [EBSCO eBooks Academic Collection, eBook Academic Subscription Collection]
  eBook Collection: [EBSCO eBooks, EBSCOhost eBooks, NetLibrary]
  ERIC: [Education Resources Information Center]
  FSTA - Food Science and Technology Abstracts: [FSTA, Food Science and Technology Abstracts]
  Health and Psychosocial Instruments: [HaPI]
  History Reference Source: [History Reference Center]
  International Political Science Abstracts: [IPSA]
  LGBTQ+ Source: [LGBT Life with Full Text]
  "Library, Information Science & Technology Abstracts": [LISTA]
  "Library, Information Science & Technology Abstracts with Full Text": [LISTA with Full Text]
  Literary Reference Plus: [Literary Reference Center Plus]
  Literary Reference Source: [Literary Reference Center]
  MLA International Bibliography: [MLA Bibliography, MLAIB]
  Points of View Reference Source: [Points of View Reference Center]
  RILM Abstracts of Music Literature: [RILM, RILM Abstracts]
  Science Reference Source: [Science Reference Center]
  Small Business Source: [Small Business Reference Center]
  APA PsycTests: [PsycTests]
  Applied Science & Technology Source: []
  Art & Architecture Source: []
  Communication Source: []
  EBSCO Discovery Service: [EDS]
  Library & Information Science Source: []
  MLA International Bibliography with Full Text: []
  OmniFile Full Text Mega: []
domains: [ebscohost.com, ebsco.com, epnet.com, ebsco-content.com]
rules:
  # The classic site. The first folder is the interface: ehost, eds, bsi, lrc and many more.
  # Its basic search form is the home page, so only the other forms count.
  - action: search
    path: "^/[a-z0-9_]+/(results|resultsadvanced|search/(advanced|visual))(/results(advanced)?)?/?$"
    text: bquery
  # The record's number mostly follows a #, which no log holds.
  - { action: landing, path: "^/[a-z0-9_]+/detail(/detail)?/?$", item: AN }
  # The viewer loads the file from ContentServer, which redirects to it, or on newer hosts from /cds/retrieve.
  - { action: download, path: "^/[a-z0-9_]+/pdfviewer(/pdfviewer)?/?$", item: AN }
  - { action: download, path: '^/ContentServer\.aspx?$', query: { T: ^P$ }, item: K, redirect: true, leg: 2 }
  - { action: download, host: '^content\.', path: '^/pdf[^/]*/.+/(?<item>[^/]+)\.pdf$', item: [K, "{item}"], leg: 3 }
  - { action: download, path: "^/cds/retrieve$", leg: 3 }
  - { action: view, path: "^/[a-z0-9_]+/ebookviewer/ebook(/[^/]*)?$", item: AN }
  - { action: view, path: "^/[a-z0-9_]+/(archiveviewer/archive|videoviewer/video)(/[^/]*)?$", item: AN }
  # Permanent links.
  - { action: landing, path: '^/(login|direct)\.aspx?$', query: { AN: . }, item: AN }
  - { action: search, path: '^/(login|direct)\.aspx?$', query: { bquery: . }, text: bquery }

  # research.ebsco.com is a single-page site: a link loads a page, and a click inside it only calls the API.
  - { action: search, path: '^/api/search/v\d+/search/?$' }
  - { action: landing, path: '^/api/search/v\d+/details/?$', query: { recordId: . }, item: recordId }
  - { action: search, path: "^/c/[^/]+/search/(results|advanced(/[a-z-]+)?)/?$", text: q }
  - { action: landing, path: "^/c/[^/]+/(search/)?details/(?<item>[^/]+)(/[a-z-]+)?/?$" }
  - { action: download, path: "^/c/[^/]+/viewer/pdf/(?<item>[^/]+)/?$" }
  - { action: view, path: "^/c/[^/]+/viewer/(html|video|audio)/(?<item>[^/]+)/?$" }
  - { action: view, path: "^/c/[^/]+/ebook-viewer/(pdf|epub)/(?<item>[^/]+)(/(page|section)/[^/]+)?/?$" }
  # The download button makes one of these calls.
  - action: download
    path: '^/api/researcher-edge-aggregator/v\d+/records/(?<item>[^/]+)/fulltext/(pdf|epub)$'
    query: { intent: ^download$ }
  - action: download
    path: '^/linkprocessor/v\d+-pdf(-full-text)?$'
    query: { intent: ^download$ }
    item: [sourceRecordId, recordId]
    redirect: true
  # The PDF viewer makes the same calls, with intent=view.
  - { action: download, path: '^/api/researcher-edge-aggregator/v\d+/records/(?<item>[^/]+)/fulltext/pdf$', leg: 2 }
  - { action: download, path: '^/linkprocessor/v\d+-pdf(-full-text)?$', item: [sourceRecordId, recordId], leg: 2 }
  # The e-book reader's call, whose page is a view, and the vendor's brochures.
  - { action: none, path: "/fulltext/epub$|^/(sites/g|sites/default|m/ee)/" }
  # This link's id is not the one that the record's pages use.
  - { action: landing, path: "^/linkprocessor/plink$", query: { id: . } }

  # The public records on openurl.ebsco.com.
  - { action: landing, path: '^/contentitem/(doi[:/](?<doi>10\.\d+/.+)|[a-z0-9]+:(?<item>\d+))$' }
  - { action: landing, path: '^/EPDB:[a-z0-9]+:\d+:(?<item>\d+)/detailv2$' }
  - { action: landing, path: "^/[a-z0-9_]+/detail/imageQuickView$", item: parentui }
subDatabases:
  infer: true
  # EBSCO Discovery Service.
  discovery:
    - { host: "^(eds|discovery)[.-]" }
    - { path: "^/eds/" }
    - { query: "(^|&)(site|profile|profid)=eds" }
  from:
    - { param: [db, defaultdb, D] }
    - { param: [db, defaultdb], base64: bdata }
  names:
    "27h": Abstracts in Social Gerontology
    a2h: Academic Search Alumni Edition
    a9h: Academic Search Complete
    afh: Academic Search Elite
    asm: Academic Search Main Edition
    aph: Academic Search Premier
    asr: Academic Search Research & Development
    asn: Academic Search Ultimate
    s8h: Academic Source Complete
    a3h: Academic Source Premier
    awn: Africa-Wide Information
    gnh: AgeLine
    agr: AGRICOLA
    awh: Alt HealthWatch
    apn: Alternative Press Index
    amed: AMED
    ahl: "America: History and Life"
    "31h": "America: History and Life with Full Text"
    pdh: APA PsycArticles
    pzh: APA PsycBooks
    pxh: APA PsycExtra
    psyh: APA PsycInfo
    vth: Art & Architecture Complete
    aft: Art Full Text
    air: Art Index Retrospective
    reh: Atla Religion Database
    rfh: Atla Religion Database with AtlaSerials
    a6h: AtlaSerials
    bvh: Avery Index to Architectural Periodicals
    b6h: Biography Reference Source
    bxh: Biological Abstracts
    byh: "Biomedical Reference Collection: Comprehensive"
    brr: Book Review Digest Retrospective
    bah: Business Source Alumni Edition
    bag: "Business Source Alumni Edition: Government Edition"
    bth: Business Source Complete
    bcg: "Business Source Complete: Government Edition"
    bch: Business Source Corporate
    bcw: Business Source Corporate (Select Edition)
    bsh: Business Source Elite
    beg: "Business Source Elite: Government Edition"
    bme: Business Source Main Edition
    buh: Business Source Premier
    bpg: "Business Source Premier: Government Edition"
    dgh: Business Source Select
    bsu: Business Source Ultimate
    lah: CAB Abstracts
    e5h: Central & Eastern European Academic Source
    fgh: Child Development & Adolescent Studies
    "33h": Christian Periodical Index
    cin20: CINAHL
    ccm: CINAHL Complete
    jlh: CINAHL Plus
    rzh: CINAHL Plus with Full Text
    cul: CINAHL Ultimate
    c8h: CINAHL with Full Text
    cgh: Cochrane Central Register of Controlled Trials
    chh: Cochrane Database of Systematic Reviews
    cmr: Cochrane Methodology Register
    ufh: Communication & Mass Media Complete
    cax: Communication Abstracts
    cph: Computer Source
    iih: Computers & Applied Sciences Complete
    cmh: Consumer Health Complete
    c9h: Consumer Health Complete
    cja: Criminal Justice Abstracts
    i3h: Criminal Justice Abstracts with Full Text
    ddh: Dentistry & Oral Sciences Source
    eoah: E-Journals
    e000xna: eBook Academic Collection
    nlebk: eBook Collection
    keh: EBSCO MegaFILE
    ecn: EconLit
    eoh: EconLit with Full Text
    eft: Education Full Text
    eir: Education Index Retrospective
    ehh: Education Research Complete
    eue: Education Source
    "20h": Educational Administration Abstracts
    enr: Energy & Power Source
    ent: Entrepreneurial Studies Source
    eih: Environment Complete
    egh: Environment Index
    eric: ERIC
    hev: "European Views of the Americas: 1493 to 1750"
    flh: Family & Society Studies Worldwide
    "26h": Family Studies Abstracts
    fah: Film & Television Literature Index
    f3h: Film & Television Literature Index with Full Text
    fsr: Food Science Source
    ffh: FSTA - Food Science and Technology Abstracts
    zbh: Fuente Académica
    fua: Fuente Académica Premier
    funk: Funk & Wagnalls New World Encyclopedia
    fmh: Gender Studies Database
    geh: GeoRef
    lhh: Global Health
    "8gh": GreenFILE
    hpi: Health and Psychosocial Instruments
    heh: Health Business Elite
    hxh: "Health Source: Consumer Edition"
    hch: "Health Source: Nursing/Academic Edition"
    hia: Historical Abstracts
    "30h": Historical Abstracts with Full Text
    htm: History of Science, Technology and Medicine
    khh: History Reference Source
    hjh: Hospitality & Tourism Complete
    "22h": Human Resources Abstracts
    hsr: Humanities & Social Sciences Index Retrospective
    hlh: Humanities International Complete
    hgh: Humanities International Index
    hus: Humanities Source
    ich: Index Islamicus
    jph: Index to Jewish Periodicals
    inh: Inspec
    ibh: International Bibliography of Theatre & Dance with Full Text
    ipa: International Pharmaceutical Abstracts
    ijh: International Political Science Abstracts
    tsh: International Security & Counter Terrorism Reference Center
    lgh: Legal Collection
    qth: "LGBTQ+ Source"
    lxh: Library, Information Science & Technology Abstracts
    lih: Library, Information Science & Technology Abstracts with Full Text
    lkh: Literary Reference Plus
    lfh: Literary Reference Source
    mjh: MagillOnLiterature Plus
    ulh: MAS Ultra - School Edition
    f6h: MasterFILE Complete
    fth: MasterFILE Elite
    f5h: MasterFILE Premier
    msf: Mathematics Source
    lth: MedicLatina
    cmedm: MEDLINE
    mdc: MEDLINE Complete
    mdl: MEDLINE Ultimate
    mnh: MEDLINE with Full Text
    loh: Mental Measurements Yearbook
    mih: Middle Search Plus
    mth: Military & Government Collection
    kah: MLA Directory of Periodicals
    mzh: MLA International Bibliography
    mah: Music Index
    ncj: National Criminal Justice Reference Service Abstracts
    rvh: New Testament Abstracts
    nfh: Newspaper Source
    n5h: Newspaper Source Plus
    nyh: "Nursing & Allied Health Collection: Comprehensive"
    nrc: Nursing Reference Center
    oah: Old Testament Abstracts
    ddu: OpenDissertations
    "24h": Peace Research Abstracts
    pph: PEP Archive
    phl: Philosopher's Index
    pwh: Points of View Reference Source
    poh: Political Science Complete
    prh: Primary Search
    tfh: Professional Development Collection
    pvh: PsycCRITIQUES
    pbh: Psychology and Behavioral Sciences Collection
    pdx: PSYNDEX
    "21h": Public Administration Abstracts
    p4h: Public Affairs Index
    "25h": Race Relations Abstracts
    rgr: Readers' Guide Retrospective
    bwh: Regional Business News
    rss: Rehabilitation & Sports Medicine Source
    rlh: Religion and Philosophy Collection
    rih: RILM Abstracts of Music Literature
    ram: RILM Abstracts of Music Literature
    rph: RIPM Retrospective Index to Music Periodicals
    syh: Science & Technology Collection
    sch: Science Reference Source
    ssx: Short Story Index
    b9h: Small Business Source
    swh: Social Work Abstracts
    snh: SocINDEX
    sih: SocINDEX with Full Text
    slh: Sociological Collection
    sph: SPORTDiscus
    s3h: SPORTDiscus with Full Text
    trh: Teacher Reference Center
    teh: Textile Technology Complete
    tth: TOPICsearch
    "23h": Urban Studies Abstracts
    "28h": Violence & Abuse Abstracts
    voh: Vocational and Career Collection
    fzh: Wildlife & Ecology Studies Worldwide
    fyh: Women's Studies International
furtherPages:
  # The empty forms.
  - { path: "/search/(advanced|visual)(/filters)?/?$" }
titles:
  from:
    - { path: '^/(direct\.asp|login\.aspx)$', query: { jid: '^(?<title_key>\w+)$' } }
examples:
  - { url: "https://web.b.ebscohost.com/ehost/detail/imageQuickView?ui=7&parentui=42", action: landing, item_id: "42" }
  - {
      url: "https://web.p.ebscohost.com/ehost/results?vid=3&bquery=tidal+mills&bdata=JmRiPWJzdSZkYj1hOWgmdHlwZT0x",
      action: search,
      search_text: "tidal mills",
      sub_database: "Academic Search Complete; Business Source Ultimate",
    }
  - { url: "http://eds.b.ebscohost.com/eds/resultsadvanced?vid=4", action: search }
  - { url: "http://web.b.ebscohost.com/bsi/search/advanced?vid=0", action: search }
  - { url: "http://web.b.ebscohost.com/ehost/search/basic?vid=0" }
  - { url: "https://web.s.ebscohost.com/ehost/detail/detail?vid=5&bdata=JnNpdGU9ZWhvc3QtbGl2ZQ%3d%3d", action: landing }
  - { url: "https://web.p.ebscohost.com/ehost/pdfviewer/pdfviewer?vid=6", action: download }
  - { url: "https://content.ebscohost.com/cds/retrieve?content=AAAA", action: download }
  - { url: "http://web.a.ebscohost.com/ehost/pdfviewer/pdfviewer?vid=6", action: download }
  - {
      url: "http://content.ebscohost.com/ContentServer.asp?T=P&P=AN&K=70000042&S=R&D=aph",
      action: download,
      item_id: "70000042",
      sub_database: "Academic Search Premier",
    }
  - {
      url: "http://content.ebscohost.com/pdf25_26/pdf/2011/AB1/01Jan11/70000042.pdf?T=P&P=AN&K=70000042&D=aph",
      action: download,
      item_id: "70000042",
      sub_database: "Academic Search Premier",
    }
  - { url: "http://content.ebscohost.com/ContentServer.asp?T=I&K=70000042" }
  - { url: "https://web.p.ebscohost.com/ehost/ebookviewer/ebook?vid=1&format=EB", action: view }
  - {
      url: "https://search.ebscohost.com/login.aspx?direct=true&db=psyh&AN=2031-00042-001",
      action: landing,
      item_id: "2031-00042-001",
      sub_database: "APA PsycInfo",
    }
  - {
      url: "https://search.ebscohost.com/login.aspx?direct=true&db=eric&db=ccm&bquery=salt+roads",
      action: search,
      search_text: "salt roads",
      sub_database: "CINAHL Complete; ERIC",
    }
  - {
      url: "https://search.ebscohost.com/login.aspx?profile=ehost&defaultdb=31h,xq7",
      sub_database: "America: History and Life with Full Text; xq7",
    }
  - {
      url: "https://search.ebscohost.com/login.aspx?direct=true&db=bth&jid=AB1",
      sub_database: "Business Source Complete",
    }
  - { url: "https://research.ebsco.com/api/search/v1/search?applyAllLimiters=true", action: search }
  - {
      url: "https://research.ebsco.com/api/search/v2/details?recordId=abcde12345",
      action: landing,
      item_id: "abcde12345",
    }
  - { url: "https://research.ebsco.com/api/search/v1/autocomplete?q=sal" }
  - {
      url: "https://research.ebsco.com/c/abc123/search/results?q=salt%20marsh&db=mdc%2Casn",
      action: search,
      search_text: "salt marsh",
      sub_database: "Academic Search Ultimate; MEDLINE Complete",
    }
  - { url: "https://research.ebsco.com/c/abc123/search/advanced/filters", action: search }
  - { url: "https://research.ebsco.com/c/abc123/search?defaultdb=cul", sub_database: "CINAHL Ultimate" }
  - {
      url: "https://research.ebsco.com/c/abc123/search/details/abcde12345?db=eue",
      action: landing,
      item_id: "abcde12345",
      sub_database: "Education Source",
    }
  - { url: "https://research.ebsco.com/c/abc123/viewer/pdf/abcde12345", action: download, item_id: "abcde12345" }
  - { url: "https://research.ebsco.com/c/abc123/viewer/html/abcde12345", action: view, item_id: "abcde12345" }
  - {
      url: "https://research.ebsco.com/c/abc123/ebook-viewer/epub/fghij67890/section/ch2",
      action: view,
      item_id: "fghij67890",
    }
  - {
      url: "https://research.ebsco.com/api/researcher-edge-aggregator/v1/records/abcde12345/fulltext/pdf?intent=download",
      action: download,
      item_id: "abcde12345",
    }
  - url: "https://research.ebsco.com/api/researcher-edge-aggregator/v1/records/abcde12345/fulltext/pdf?intent=view"
    action: download
    item_id: "abcde12345"
  - {
      url: "https://research.ebsco.com/linkprocessor/v2-pdf?recordId=abcde12345&intent=download",
      action: download,
      item_id: "abcde12345",
    }
  - url: "https://research.ebsco.com/linkprocessor/v2-pdf-full-text?recordId=abcde12345&intent=view"
    action: download
    item_id: "abcde12345"
  - { url: "https://research.ebsco.com/linkprocessor/plink?id=00000000-0000-3000-8000-000000000042", action: landing }
  - {
      url: "https://openurl.ebsco.com/contentitem/doi:10.5555%2Fmoss.42?sid=x",
      action: landing,
      item_id: "10.5555/moss.42",
      doi: "10.5555/moss.42",
    }
  - { url: "https://openurl.ebsco.com/EPDB%3Agcd%3A1%3A7000042/detailv2?sid=x", action: landing, item_id: "7000042" }
  - { url: "https://imageserver.ebscohost.com/img/imageqv/actual/ab1/20310101/42.jpg" }
  - { url: "https://www.ebsco.com/sites/default/files/brochure.pdf" }
  - { url: "https://web.p.ebscohost.com/ehost/archiveviewer/archive?vid=2", action: view }
  - url: "https://search.ebscohost.com/direct.asp?db=aph&jid=9ZZ"
    sub_database: "Academic Search Premier"
    title_key: "9zz"
