name: LexisNexis
domains:
  - lexisnexis.com
  - lexis-nexis.com
  - lexis.com
  - nexis.com
  - lexisnexis.fr
  - lexis360.fr
  - lexis360intelligence.fr
  - lexisnexis.co.uk
  - lexisnexis.com.au
  - lexisnexis.ca
  - lexisnexis.at
  - lexisnexis.de
rules:
  # The national sites and LexisNexis Academic share one application, under /uk/legal, /fr/droit and the like.
  # Its URLs name a document only by its place in the session's results.
  - action: view
    path: '^/([\w-]+/){0,2}(results/(docview/)?(enh|pubTreeView)?(docview|doc)|docview/getDocForCuiReq|results/tocBrowseNodeClick)(\.do)?$'
    item: lni
  - { action: view, path: '^/([\w-]+/){0,2}(search/(enh)?runRemoteLink\.do|api/version1/getDocCui)$', item: lni }
  - action: search
    path: '^/([\w-]+/){0,2}(search/\w{0,20}(submitForm|loadForm|searchForm|focusSearch|editSearch)|results/(listview/listview|renderTagList|enhResultsList))\.do$'
    text: searchTerms
  - { action: search, path: '^/([\w-]+/){0,2}api/version1/s[rf]$', text: sr }
  - action: download
    path: '^/([\w-]+/){0,2}(delivery/(DownloadDoc|PrintDoc)\.do(/[^/]*)?|results/docview/attachRetrieve\.do)$'
  # Lexis PSL.
  - { action: view, path: "^/uk/lexispsl/[^/]+/(document|docfromresult)/[^/]+/(?<item>[^/]+)(/|$)" }
  - { action: search, path: "^/uk/lexispsl/[^/]+/search/?$", text: query }
  # Lexis 360 Intelligence. Once the site is open, the calls to its API are the only trace.
  - { action: view, path: "^/api/document/records/(?<item>[^/]+)$" }
  - { action: download, path: "^/api/document/records/(?<item>[^/]+)/(pdf|docx?|rtf)$" }
  - { action: search, path: "^/api/recherche//?search$" }
  - { action: none, path: "^/api/" }
  - { action: view, host: '(^|\.)lexis360intelligence\.fr$', path: "^/([^/]+/){0,5}document/(?<item>[^/]+)/?$" }
  - { action: search, host: "360", path: "^/(search|recherche|RechercheAvancee)/?$", text: q }
  # Lexis 360, before it.
  - { action: view, host: '(^|\.)lexis360\.fr$', path: '^/Docview\.aspx$' }
  # lexis.com, before Lexis Advance.
  - { action: view, path: "^/research/retrieve$", query: { _fmtstr: "^(full|kwic|vkwic|custom)$" } }
  - { action: search, path: "^/research/retrieve$", query: { _fmtstr: "^x?cite$" } }
examples:
  - { url: "https://www.lexisnexis.com/uk/legal/results/enhdocview.do?docLinkInd=true&docNo=1", action: view }
  - { url: "https://www.lexisnexis.com/fr/droit/results/docview/docview.do?risb=21_T42&docNo=2", action: view }
  - url: "https://www.lexisnexis.com/uk/legal/docview/getDocForCuiReq?lni=4ABC-0000-0000-0042&csi=1"
    action: view
    item_id: "4ABC-0000-0000-0042"
  - { url: "https://www.lexisnexis.com/uk/legal/search/runRemoteLink.do?A=0.42&linkInfo=x", action: view }
  - url: "https://www.lexisnexis.com/lnacui2api/api/version1/getDocCui?lni=4ABC-0000-0000-0042"
    action: view
    item_id: "4ABC-0000-0000-0042"
  - { url: "https://www.lexisnexis.com/au/legal/search/homesubmitForm.do", action: search }
  - { url: "https://www.lexisnexis.com/hottopics/lnacademic/results/listview/listview.do?risb=21_T42", action: search }
  - url: "https://www.lexisnexis.com/us/lnacademic/api/version1/sr?csi=1&sr=turbary"
    action: search
    search_text: turbary
  - { url: "https://www.lexisnexis.com/uk/legal/delivery/DownloadDoc.do?delFmt=QDS_EF_PDF", action: download }
  - { url: "https://www.lexisnexis.com/uk/legal/results/docview/attachRetrieve.do?csi=1", action: download }
  - url: "https://www.lexisnexis.com/uk/lexispsl/property/document/42/4ABC-0000-0000-0042/Turbary"
    action: view
    item_id: "4ABC-0000-0000-0042"
  - url: "https://www.lexisnexis.com/uk/lexispsl/property/search?query=turbary"
    action: search
    search_text: turbary
  - url: "https://www.lexis360intelligence.fr/api/document/records/PS_KPRE-000042_0KTZ"
    action: view
    item_id: PS_KPRE-000042_0KTZ
  - { url: "https://www.lexis360intelligence.fr/api/recherche//search", action: search }
  - { url: "https://www.lexis360intelligence.fr/api/data-history/history/document" }
  - { url: "https://www.lexis360intelligence.fr/api/document/metadata/PS_KPRE-000042_0KTZ" }
  - { url: "https://www.lexis360intelligence.fr/api/recherche/suggest?t=to" }
  - url: "https://www.lexis360intelligence.fr/revues/Revue_des_tourbes/PNO_RDT/document/PS_KPRE-000042_0KTZ"
    action: view
    item_id: PS_KPRE-000042_0KTZ
  - url: "https://www.lexis360intelligence.fr/search?q=droit+de+tourbage"
    action: search
    search_text: droit de tourbage
  - { url: "https://www.lexis360.fr/Recherche", action: search }
  - { url: "https://www.lexis360.fr/Docview.aspx?tsid=docview1_", action: view }
  - { url: "https://www.lexis.com/research/retrieve?_fmtstr=FULL&docnum=1", action: view }
  - { url: "https://www.lexis.com/research/retrieve?_fmtstr=CITE", action: search }
  - { url: "https://www.lexisnexis.com/uk/legal/" }
  - { url: "https://www.lexisnexis.com/uk/legal/auth/checkbrowser.do" }
  - { url: "https://www.lexisnexis.com/uk/legal/delivery/downloadPopup.do" }
  - { url: "https://www.lexisnexis.com/fr/droit/browse/renderTocBrowse.do" }
  - { url: "https://www.lexis360intelligence.fr/revues/Revue_des_tourbes/PNO_RDT" }
  - url: "https://www.lexis360intelligence.fr/api/document/records/AB_CDEF-900042_0ABC/pdf"
    action: download
    item_id: "AB_CDEF-900042_0ABC"
