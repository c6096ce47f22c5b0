# Europresse, and its Canadian twin Eureka.cc.
family: Europresse platform
rules:
  - { action: download, path: '^/(WebPages/)?Pdf/[a-z]+(\.aspx)?$', query: { docName: "(?<item>.+)" } }
  - { action: view, path: '^/(WebPages/)?Document/[a-z]+(\.aspx)?$', query: "(^|&)doc(Key|Name)=(?<item>[^&]+)" }
  - { action: search, path: "^/Search/(Result|Simple|Advanced|Express|Reading)[a-z]*$" }
examples:
  - {
      url: "https://nouveau.europresse.com/PDF/Document?docName=pdf.20310402.AB.4",
      database_name: Europresse,
      action: download,
      item_id: pdf.20310402.AB.4,
    }
  - {
      url: "https://nouveau.europresse.com/Document/View?docKey=news.20310402.AB.4711",
      database_name: Europresse,
      action: view,
      item_id: news.20310402.AB.4711,
    }
  - { url: "https://nouveau.europresse.com/Search/ResultMobile", database_name: Europresse, action: search }
