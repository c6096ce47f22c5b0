name: ACS Publications
aliases: [ACS, American Chemical Society, ACS Web Editions, ACS Legacy Archives, ACS Symposium Series]
hosts: [pubs.acs.org, pubsdc3.acs.org]
uses: Atypon
rules:
  # A Symposium Series or Advances in Chemistry volume, whose page lists its chapters.
  - { action: none, path: '^/doi/(abs/)?(?<doi>10\.1021/b[ka]-\d{4}-\d{4})$', item: [] }
titles:
  from:
    - { doi: '^10\.1021/(?<title_key>bk-\d{4}-\d{4})' }
    - { doi: '^10\.1021/(acs\.)?(?<title_key>[a-z]+)(\.\d[a-z]\d|\d{6})' }
  keys:
    jp: null
    am: aamick
    acsami: aamick
    ab: abseba
    acsbiomaterials: abseba
    cb: acbcct
    acschembio: acbcct
    cs: accacs
    acscatal: accacs
    ar: achre4
    accounts: achre4
    cn: acncdm
    acschemneuro: acncdm
    co: acsccc
    acscombsci: acsccc
    id: aidcbc
    acsinfecdis: aidcbc
    ml: amclct
    acsmedchemlett: amclct
    mz: amlccd
    acsmacrolett: amlccd
    nn: ancac3
    acsnano: ancac3
    ac: ancham
    analchem: ancham
    ph: apchd5
    acsphotonics: apchd5
    sb: asbcd6
    acssynbio: asbcd6
    sc: ascecg
    acssuschemeng: ascecg
    bc: bcches
    bioconjchem: bcches
    bi: bichaw
    biochem: bichaw
    bp: bipret
    bm: bomaf6
    biomac: bomaf6
    cg: cgdefu
    cgd: cgdefu
    cr: chreay
    chemrev: chreay
    cm: cmatex
    chemmater: cmatex
    tx: crtoec
    chemrestox: crtoec
    ef: enfuem
    energyfuels: enfuem
    es: esthag
    est: esthag
    ez: estlcu
    estlett: estlcu
    ie: iecred
    iecr: iecred
    ic: inocaj
    inorgchem: inocaj
    ja: jacsat
    jacs: jacsat
    jf: jafcau
    jafc: jafcau
    je: jceaax
    jced: jceaax
    ed: jceda8
    jchemed: jceda8
    ci: jcisd8
    jcim: jcisd8
    ct: jctcce
    jctc: jctcce
    jm: jmcmar
    jmedchem: jmcmar
    np: jnprdf
    jnatprod: jnprdf
    jo: joceah
    joc: joceah
    jpca: jpcafh
    jpcb: jpcbfk
    jpcc: jpccck
    jz: jpclcd
    jpclett: jpclcd
    pr: jprobs
    jproteome: jprobs
    la: langd5
    langmuir: langd5
    ma: mamobx
    macromol: mamobx
    mp: mpohbp
    molpharmaceut: mpohbp
    nl: nalefd
    nanolett: nalefd
    op: oprdfk
    oprd: oprdfk
    om: orgnd7
    organomet: orgnd7
    ol: orlef7
    orglett: orlef7
    acsomega: acsodf
    acsenergylett: aelccp
    acssensors: ascefj
    acscentsci: acscii
    acsaem: aaemcq
    acsanm: aanmf6
    acsapm: aapmcd
    acsabm: aabmcb
    acsaelm: aaembp
examples:
  - { url: "https://pubs.acs.org/doi/10.1021/bk-2031-9042", doi: 10.1021/bk-2031-9042 }
  - url: "https://pubs.acs.org/doi/10.1021/bk-2031-9042.ch002"
    action: view
    item_id: 10.1021/bk-2031-9042.ch002
    doi: 10.1021/bk-2031-9042.ch002
  - url: "https://pubs.acs.org/doi/pdfplus/10.1021/acs.moss.1c00042"
    action: download
    item_id: 10.1021/acs.moss.1c00042
    doi: 10.1021/acs.moss.1c00042
  - { url: "https://pubs.acs.org/isbn/9780000000042" }
  - { url: "https://www.acs.org/", database_name: null }
  - url: "https://pubs.acs.org/doi/10.1021/bk-2031-9921.ch001"
    action: view
    item_id: "10.1021/bk-2031-9921.ch001"
    doi: "10.1021/bk-2031-9921.ch001"
    title_key: "bk-2031-9921"
  - url: "https://pubs.acs.org/doi/10.1021/ar999925e"
    action: view
    item_id: "10.1021/ar999925e"
    doi: "10.1021/ar999925e"
    title_key: "achre4"
  - url: "https://pubs.acs.org/doi/10.1021/acs.biochem.5b99964"
    action: view
    item_id: "10.1021/acs.biochem.5b99964"
    doi: "10.1021/acs.biochem.5b99964"
    title_key: "bichaw"
  - url: "https://pubs.acs.org/doi/10.1021/jp999925e"
    action: view
    item_id: "10.1021/jp999925e"
    doi: "10.1021/jp999925e"
    title_key: null
