name: CNKI
aliases: [China National Knowledge Infrastructure, China Academic Journals]
vendors: [East View]
domains: [cnki.net, cnki.com.cn]
ids: { case: upper }
rules:
  - { action: landing, path: '^/kcms\d?/detail/detail\.aspx$', item: filename }
  # Newer links hold a token that changes, and no id.
  - { action: landing, path: "^/kcms2/article/abstract$" }
  - { action: landing, path: '^/kcms/detail/(?<item>\d[\w.]+)\.html$' }
  - { action: landing, path: '^/Article(_en)?/C[A-Z]{3}TOTAL-(?<item>[\w-]+)\.htm$' }
  - {
      action: search,
      path: '^/kns\w{0,3}/(defaultresult/index|AdvSearch|search|brief/(default_)?result\.aspx)$',
      text: kw,
    }
  - { action: download, path: '^/(kns\w{0,3}|kcms)/download(\.aspx)?$' }
  - { action: view, path: '^/(KXReader/Detail|nzkhtml/xmlRead/(trialRead|xml)\.html)$', item: filename }
  - { action: download, path: '^/\w+/down\.aspx$', item: fn }
  - { action: view, path: '^/\w+/book/OnlineView/(?<item>\w+)$' }
  - { action: landing, path: '^/\w+/book/Detail/(?<item>\w+)$' }
examples:
  - {
      url: "https://kns.cnki.net/kcms/detail/detail.aspx?dbcode=CJFD&filename=ABCD203101042",
      action: landing,
      item_id: "ABCD203101042",
    }
  - { url: "https://kns.cnki.net/kcms2/article/abstract?v=abc", action: landing }
  - {
      url: "https://kns.cnki.net/kcms/detail/11.0000.A.20310101.0042.002.html",
      action: landing,
      item_id: "11.0000.A.20310101.0042.002",
    }
  - { url: "https://www.cnki.com.cn/Article/CJFDTotal-ABCD203101042.htm", action: landing, item_id: "ABCD203101042" }
  - { url: "https://kns.cnki.net/kns8s/defaultresult/index?kw=%E6%B3%A5%E7%82%AD", action: search, search_text: "泥炭" }
  - { url: "https://kns.cnki.net/kns/download.aspx?filename=abc&dflag=pdfdown", action: download }
  - { url: "https://kns.cnki.net/KXReader/Detail?filename=ABCD203101042", action: view, item_id: "ABCD203101042" }
  - { url: "https://kns.cnki.net/kcms/detail/frame/list.aspx?filename=ABCD203101042" }
  - { url: "https://pdf.d.cnki.net/cjfdsearch/down.aspx?fn=ABCD42", action: download, item_id: ABCD42 }
  - { url: "https://oversea.cnki.net/CCGBWEB/book/OnlineView/OB42", action: view, item_id: OB42 }
  - { url: "https://oversea.cnki.net/CCGBWEB/book/Detail/OB42", action: landing, item_id: OB42 }
