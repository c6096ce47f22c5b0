# The sites that Elsevier runs for single journals, apart from ScienceDirect.
family: Elsevier journal sites
# An article is its PII, with or without the punctuation.
ids: { case: upper, drop: "-()" }
rules:
  # The page's name follows the PII at The Lancet, and comes before it at Cell Press.
  - { action: view, path: '^/(journals/[^/]+/)?article/(PII)?(?<item>S?\d{4}[\dx()-]{12,16})(/fulltext)?/?$' }
  - { action: view, path: '^/([^/]+/){0,2}fulltext/(PII)?(?<item>S?\d{4}[\dx()-]{12,16})/?$' }
  - { action: download, path: "^/action/showPdf$", item: pii, leg: 2 }
  - { action: download, path: '^/(journals/[^/]+/)?article/(PII)?(?<item>S?\d{4}[\dx()-]{12,16})/pdf$' }
  - { action: download, path: '^/([^/]+/){0,2}(pdf|pdfExtended)/(PII)?(?<item>S?\d{4}[\dx()-]{12,16})(\.pdf)?$' }
  - { action: download, path: '^/pdfs/journals/([^/]+/){1,2}(PII)?(?<item>S?\d{4}[\dx()-]{12,16})\.pdf$' }
  - {
      action: landing,
      path: '^/(journals/[^/]+/)?article/(PII)?(?<item>S?\d{4}[\dx()-]{12,16})/(abstract|references|supplemental|comments)$',
    }
  - {
      action: landing,
      path: '^/([^/]+/){0,2}(abstract|references|supplemental|comments|retrieve/pii)/(PII)?(?<item>S?\d{4}[\dx()-]{12,16})/?$',
    }
  - action: search
    path: "^/(action/doSearch(Secure)?|search/(results|advanced|quick)|searchresults)/?$"
    text: [text1, AllField, searchText, searchText1, searchTerm, search_text1]
  # Supplements. Only some DOIs hold the PII.
  - action: download
    path: '^/cms/(?<doi>10\.\d+/((?<item>S\d{4}-[^/]+)|[^/]+))/attachment/[^/]+/[^/]+\.pdf$'
    item: "{item}"
  - { action: download, path: '^/cms/attachment/([^/]+/){1,2}[^/]+\.pdf$' }
  - {
      action: download,
      path: '^/([^/]+/){0,2}mmcs/journals/[^/]+/(PII)?(?<item>S?\d{4}[\dx()-]{12,16})[./]mmc\d+\.pdf$',
    }
  # Leaflets, forms and instructions for authors.
  - { action: none, path: "^/(pb-assets|pb/assets)/" }
titles:
  from:
    - { path: '/(PII)?S(?<issn>\d{4}-\d{3}[\dx])\(\d\d\)' }
    - { item: '^S?(?<issn>\d{7}[\dx])\w{8}$' }
    - { path: "^/(pdfs/)?journals/(?<title_key>[a-z]+)(/|$)" }
examples:
  - url: "https://www.thelancet.com/journals/lanmos/article/PIIS1234-5678(20)30001-9/fulltext"
    action: view
    item_id: "S1234567820300019"
  - url: "https://www.cell.com/trends/mosses/fulltext/S1234-5678(20)30001-9"
    action: view
    item_id: "S1234567820300019"
  - url: "https://www.thelancet.com/action/showPdf?pii=S1234-5678%2820%2930001-9"
    action: download
    item_id: "S1234567820300019"
  - { url: "https://www.thelancet.com/article/S1234567820300019/pdf", action: download, item_id: "S1234567820300019" }
  - url: "https://www.cell.com/moss/pdfExtended/S1234-5678(20)30001-9"
    action: download
    item_id: "S1234567820300019"
  - { url: "http://download.cell.com/pdf/PIIS1234567820300019.pdf", action: download, item_id: "S1234567820300019" }
  - url: "https://www.thelancet.com/pdfs/journals/lanmos/PIIS1234-5678(20)30001-9.pdf"
    action: download
    item_id: "S1234567820300019"
  - url: "https://www.thelancet.com/journals/lanmos/article/PIIS1234-5678(20)30001-9/abstract"
    action: landing
    item_id: "S1234567820300019"
  - { url: "https://www.cell.com/abstract/S1234-5678(20)30001-9", action: landing, item_id: "S1234567820300019" }
  - url: "https://www.cell.com/action/doSearch?text1=bog+moss&field1=AllField"
    action: search
    search_text: bog moss
  - url: "https://www.thelancet.com/cms/10.1016/S1234-5678(20)30001-9/attachment/0a1b/mmc1.pdf"
    action: download
    item_id: "S1234567820300019"
    doi: "10.1016/s1234-5678(20)30001-9"
  - url: "https://www.cell.com/cms/10.1016/j.moss.2031.04.002/attachment/0a1b/mmc1.pdf"
    action: download
    doi: 10.1016/j.moss.2031.04.002
  - { url: "https://www.cell.com/cms/attachment/42/43/mmc1.pdf", action: download }
  - url: "http://download.cell.com/mmcs/journals/1234-5678/PIIS1234567820300019.mmc1.pdf"
    action: download
    item_id: "S1234567820300019"
  - { url: "https://www.thelancet.com/journals/lanmos/issue/vol4no2/PIIS1234-5678(20)X0002-1" }
  - { url: "https://www.cell.com/moss/issue?pii=S1234-5678(20)X0002-1" }
  - { url: "https://www.cell.com/action/showCitFormats?pii=S1234-5678(20)30001-9" }
  - { url: "https://www.cell.com/action/doSuggest?query=bog" }
  - { url: "https://www.cell.com/pb-assets/journals/checklist.pdf" }
  - url: "https://www.cell.com/peat/fulltext/S1234-5679(31)30008-1"
    action: view
    item_id: "S1234567931300081"
    issn: 1234-5679
    title_key: "peat"
  - { url: "https://www.thelancet.com/issue/S1234-5679(31)X0007-0", issn: 1234-5679 }
  - url: "https://www.thelancet.com/action/showPdf?pii=S1234-5679%2831%2930008-1"
    action: download
    item_id: "S1234567931300081"
    issn: 1234-5679
  - url: "https://www.thelancet.com/journals/lanpeat/article/PIIS1234-5679(31)60887-8/fulltext"
    action: view
    item_id: "S1234567931608878"
    issn: 1234-5679
    title_key: "lanpeat"
