name: Gale
aliases: [Gale Cengage, Cengage Gale, InfoTrac]
vendors: [Cengage, Cengage Learning]
products:
  Eighteenth Century Collections Online: [ECCO]
  Nineteenth Century Collections Online: [NCCO]
  Gale Academic OneFile: [Academic OneFile]
  Gale Academic OneFile Select: [Expanded Academic ASAP]
  Gale General OneFile: [General OneFile]
  Gale eBooks: [Gale Virtual Reference Library, GVRL]
  Gale Health and Wellness: [Health & Wellness Resource Center]
  "Gale In Context: Biography": [Biography in Context]
  "Gale In Context: Global Issues": [Global Issues in Context]
  "Gale In Context: Opposing Viewpoints": [Opposing Viewpoints, Opposing Viewpoints in Context]
  "Gale In Context: Science": [Science in Context]
  "Gale In Context: U.S. History": [U.S. History in Context]
  "Gale In Context: World History": [World History in Context]
  Gale Literature Criticism: [Literature Criticism Online]
  Gale Literature Resource Center: [Literature Resource Center]
  "Gale Literature: Dictionary of Literary Biography": [Dictionary of Literary Biography]
  "Gale OneFile: Health and Medicine": [Health Reference Center Academic]
  "Gale OneFile: LegalTrac": [LegalTrac]
  "Gale OneFile: News": [InfoTrac Newsstand]
  The Times Literary Supplement Historical Archive: [TLS Historical Archive]
domains: [gale.com, galegroup.com]
ids:
  case: upper
  # Links write one id as GALE|A42 and as A42.
  rewrite:
    - { from: '^GALE\|(?<id>.+)$', to: "{id}" }
# The first folder is the interface: ps today, and before that one for each product, such as ecco, ttda or gdsc.
rules:
  # One page shows the record and, where Gale has it, the text.
  - {
      action: view,
      path: '^/[\w-]+/(retrieve|infomark|newspaperRetrieve|multiPageRetrieve|docRetrieve)\.do$',
      item: docId,
    }
  - action: search
    path: '^/[\w-]+/((basic|advanced|subjectguide|quick|topic|person|works|publication|subject|headerQuick|fuzzy)Search|search|searchWithinResults|paginate|limitExpandSearchResults)\.do$'
    text: ["inputFieldValues[0]", "inputFieldValue(0)", quickSearchTerm, searchTerm, queryString]
  - { action: search, path: '^/[\w-]+/disp(lay)?AdvSearch\.do$' }
  # In a permanent link, "it" says what is meant. A book's contents and a journal's page have other values.
  - { action: landing, path: '^/ps/(i\.do|anonymous)$', query: { it: ^r$, linkaccess: ^abs$ }, item: id }
  - { action: view, path: '^/ps/(i\.do|anonymous)$', query: { it: ^r$ }, item: id }
  - { action: search, path: '^/ps/i\.do$', query: { it: ^search$, qt: "^([a-z0-9]+~)?(?<text>[^~]*)" } }
  - { action: view, path: '^/apps/doc/(?<item>[^/]+)(/[\w.-]+)?/?$' }
  - { action: download, path: '^/[\w-]+/downloadDocument(\.do)?$', item: [docId, documentId] }
  - { action: download, path: "^/ps/pdfViewer$", item: docId }
  # The portals of the 2010s: In Context, Artemis, National Geographic and others.
  - { action: view, path: '^/[\w-]+/[\w-]+/\w*DetailsPage/\w*Window$', query: { documentId: . }, item: documentId }
  - {
      action: search,
      path: '^/[\w-]+/[\w-]+/(searchResults|advancedSearch|results|\w*SearchResultsPage)(/\w+)?/?$',
      text: [query, queryString],
    }
  # Business Insights.
  - { action: view, host: '^bi\.', path: "^/(essentials|global)/article/(?<item>[^/]+)(/[^/]+)?/?$" }
  - { action: view, host: '^bi\.', path: '^/(essentials|global)/company/(?<item>\d+)/?$' }
  - { action: search, host: '^bi\.', path: "^/(essentials|global)/search/?$", text: q }
  # GaleNet.
  - { action: view, path: '^/servlet/\w+(/hits)?$', query: { docNum: . }, item: docNum }
  - { action: download, path: '^/[\w-]+/(bulk)?PdfDownload(\.do)?$', item: [docId, file_name] }
  # The vendor's brochures and guides.
  - { action: none, path: "^/(binaries|doc|pdf)/" }
subDatabases:
  infer: true
  # PowerSearch searches all of a library's products at once.
  discovery:
    - { query: "(^|&)(p|prodId)=GPS(&|$)" }
  from:
    - { param: prodId }
    - { param: p }
    - { path: "^/apps/doc/[^/]+/(?<code>[^/]+)/?$" }
  names:
    AMFN: American Fiction
    AAHP: American Historical Periodicals
    GDSC: Archives Unbound
    BGMI: Biography and Genealogy Master Index
    BNCN: British Library Newspapers
    BLMO: British Literary Manuscripts Online
    BIE: "Business Insights: Essentials"
    BIG: "Business Insights: Global"
    CHLL: ChiltonLibrary
    DMHA: Daily Mail Historical Archive
    ECCO: Eighteenth Century Collections Online
    FTHA: Financial Times Historical Archive
    AONE: Gale Academic OneFile
    EAIM: Gale Academic OneFile Select
    BNA: Gale Books and Authors
    GBIB: "Gale Business: Insights"
    DSLAB: Gale Digital Scholar Lab
    GDL: Gale Directory Library
    GVRL: Gale eBooks
    GENVRL: Gale Genealogy Connect
    ITOF: Gale General OneFile
    HWRC: Gale Health and Wellness
    BIC: "Gale In Context: Biography"
    BIC1: "Gale In Context: Biography"
    CIC: "Gale In Context: Canada"
    CSIC: "Gale In Context: College"
    GRNR: "Gale In Context: Environmental Studies"
    GIC: "Gale In Context: Global Issues"
    SUIC: "Gale In Context: High School"
    MSIC: "Gale In Context: Middle School"
    OVIC: "Gale In Context: Opposing Viewpoints"
    SCIC: "Gale In Context: Science"
    UHIC: "Gale In Context: U.S. History"
    WHIC: "Gale In Context: World History"
    GLS: Gale Literature
    LCO: Gale Literature Criticism
    LitRC: Gale Literature Resource Center
    BRIP: "Gale Literature: Book Review Index"
    CA: "Gale Literature: Contemporary Authors"
    DLBC: "Gale Literature: Dictionary of Literary Biography"
    LITF: "Gale Literature: LitFinder"
    G-Scrib: "Gale Literature: Scribner Writer Series"
    SATA: "Gale Literature: Something About the Author"
    G-Twayne: "Gale Literature: Twayne's Author Series"
    PPAG: "Gale OneFile: Agriculture"
    ITBC: "Gale OneFile: Business"
    PPCM: "Gale OneFile: Communications and Mass Media"
    CDB: "Gale OneFile: Computer Science"
    CWI: "Gale OneFile: Contemporary Women's Issues"
    CPI: "Gale OneFile: CPI.Q"
    PPCJ: "Gale OneFile: Criminal Justice"
    PPCA: "Gale OneFile: Culinary Arts"
    PPDS: "Gale OneFile: Diversity Studies"
    PPBE: "Gale OneFile: Economics and Theory"
    PROF: "Gale OneFile: Educator's Reference Complete"
    PPSB: "Gale OneFile: Entrepreneurship"
    PPES: "Gale OneFile: Environmental Studies and Policy"
    PPFA: "Gale OneFile: Fine Arts"
    PPGL: "Gale OneFile: Gardening and Horticulture"
    PPGB: "Gale OneFile: Gender Studies"
    HRCA: "Gale OneFile: Health and Medicine"
    PPTH: "Gale OneFile: Hospitality and Tourism"
    PPIS: "Gale OneFile: Information Science"
    IFME: "Gale OneFile: Informe Académico"
    LT: "Gale OneFile: LegalTrac"
    PPMI: "Gale OneFile: Military and Intelligence"
    STND: "Gale OneFile: News"
    PPNU: "Gale OneFile: Nursing and Allied Health"
    PPSM: "Gale OneFile: Physical Therapy and Sports Medicine"
    PPOP: "Gale OneFile: Pop Culture Studies"
    PPPC: "Gale OneFile: Psychology"
    PPRP: "Gale OneFile: Religion and Philosophy"
    PPGS: "Gale OneFile: Science"
    PPUS: "Gale OneFile: U.S. History"
    PPVC: "Gale OneFile: Vocations and Careers"
    PPWT: "Gale OneFile: War and Terrorism"
    PPWH: "Gale OneFile: World History"
    GPS: Gale PowerSearch
    GDCS: Gale Primary Sources
    GBFM: General BusinessFile ASAP
    GRGM: General Reference Center Gold
    LBRT: Liberty Magazine Historical Archive
    MLA: MLA International Bibliography
    NGMA: National Geographic Virtual Library
    NCCO: Nineteenth Century Collections Online
    NCNP: Nineteenth Century U.S. Newspapers
    NCUK: Nineteenth Century UK Periodicals
    PNCH: Punch Historical Archive
    ROAM: Religions of America
    SABN: Sabin Americana
    BBCN: Seventeenth and Eighteenth Century Burney Newspapers Collection
    NICN: Seventeenth and Eighteenth Century Nichols Newspapers Collection
    SAS: Slavery and Anti-Slavery
    SMIT: Smithsonian Collections Online
    SPOL: State Papers Online
    ECON: The Economist Historical Archive
    ILN: The Illustrated London News Historical Archive
    MLFP: "The Making of Modern Law: Foreign Primary Sources"
    MMLF: "The Making of Modern Law: Foreign, Comparative, and International Law"
    MOML: "The Making of Modern Law: Legal Treatises"
    MMLP: "The Making of Modern Law: Primary Sources"
    MMLT: "The Making of Modern Law: Trials"
    MOME: The Making of the Modern World
    STHA: The Sunday Times Historical Archive
    TGRH: The Telegraph Historical Archive
    TTDA: The Times Digital Archive
    TLSH: The Times Literary Supplement Historical Archive
    SCRB: U.S. Supreme Court Records and Briefs
furtherPages:
  - { path: '/(paginate|limitExpandSearchResults)\.do$' }
  # The empty form.
  - { path: '/disp(lay)?AdvSearch\.do$' }
titles:
  from:
    - { path: "^/ps/", query: { contentSegment: '^(?<isbn>97[89]\d{10})$' } }
examples:
  - { url: "http://gdc.galegroup.com/gdc-artemis/bulkPdfDownload?file_name=AB42", action: download, item_id: AB42 }
  - {
      url: "https://go.gale.com/ps/retrieve.do?tabID=T002&docId=GALE%7CA900000042&prodId=AONE",
      action: view,
      item_id: "A900000042",
      sub_database: "Gale Academic OneFile",
    }
  - {
      url: "http://find.galegroup.com/ecco/infomark.do?prodId=ECCO&docId=CW9000000042",
      action: view,
      item_id: "CW9000000042",
      sub_database: "Eighteenth Century Collections Online",
    }
  - {
      url: "https://go.gale.com/ps/basicSearch.do?inputFieldValues%5B0%5D=tidal+mills&prodId=ITOF",
      action: search,
      search_text: "tidal mills",
      sub_database: "Gale General OneFile",
    }
  - {
      url: "http://find.galegroup.com/ttda/quickSearch.do?quickSearchTerm=salt&prodId=TTDA",
      action: search,
      search_text: "salt",
      sub_database: "The Times Digital Archive",
    }
  - { url: "https://go.gale.com/ps/dispAdvSearch.do?prodId=XQ7", action: search, sub_database: "XQ7" }
  - {
      url: "https://go.gale.com/ps/i.do?id=GALE%7CA900000042&it=r&linkaccess=abs&p=HRCA",
      action: landing,
      item_id: "A900000042",
      sub_database: "Gale OneFile: Health and Medicine",
    }
  - {
      url: "http://go.galegroup.com/ps/i.do?id=GALE|A900000042&it=r&p=LitRC",
      action: view,
      item_id: "A900000042",
      sub_database: "Gale Literature Resource Center",
    }
  - {
      url: "https://go.gale.com/ps/i.do?it=search&qt=OQE~salt+marsh&p=GVRL",
      action: search,
      search_text: "salt marsh",
      sub_database: "Gale eBooks",
    }
  - { url: "https://go.gale.com/ps/i.do?id=GALE%7C9780000000042&it=etoc&p=GVRL", sub_database: "Gale eBooks" }
  - { url: "https://go.gale.com/ps/i.do?id=GALE%7C0ABC&it=aboutJournal" }
  - { url: "https://go.gale.com/ps/eToc.do?docId=GALE%7C0ABC" }
  - {
      url: "https://link.gale.com/apps/doc/EJ9000000042/OVIC?u=tidal",
      action: view,
      item_id: "EJ9000000042",
      sub_database: "Gale In Context: Opposing Viewpoints",
    }
  - {
      url: "https://go.gale.com/ps/downloadDocument.do?docId=GALE%7CA900000042",
      action: download,
      item_id: "A900000042",
    }
  - { url: "https://go.gale.com/ps/pdfViewer?docId=GALE%7CA900000042", action: download, item_id: "A900000042" }
  - {
      url: "http://ic.galegroup.com/ic/uhic/ReferenceDetailsPage/ReferenceDetailsWindow?documentId=GALE%7CCX9000000042&p=UHIC",
      action: view,
      item_id: "CX9000000042",
      sub_database: "Gale In Context: U.S. History",
    }
  - { url: "http://ic.galegroup.com/ic/scic/searchResults/actionWin?query=moss", action: search, search_text: "moss" }
  - {
      url: "http://bi.galegroup.com/essentials/article/GALE%7CA900000042/0a1b?u=tidal",
      action: view,
      item_id: "A900000042",
    }
  - { url: "http://bi.galegroup.com/global/company/900042?u=tidal", action: view, item_id: "900042" }
  - { url: "https://bi.gale.com/essentials/search?q=salt", action: search, search_text: "salt" }
  - { url: "http://galenet.galegroup.com/servlet/BioRC?docNum=K9000000042", action: view, item_id: "K9000000042" }
  - { url: "https://go.gale.com/ps/start.do?p=PPPC", sub_database: "Gale OneFile: Psychology" }
  - { url: "https://go.gale.com/ps/searchAssist?searchTerm=sal" }
  - { url: "https://go.gale.com/ps/citationtools/rest/cite?docId=GALE%7CA900000042" }
  - { url: "https://www.gale.com/binaries/content/assets/brochure.pdf" }
  - { url: "https://go.gale.com/ps/eToc.do?contentSegment=9780120000005", isbn: "9780120000005" }
