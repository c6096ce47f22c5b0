name: IBISWorld
aliases: ["IBISWorld *"]
domains: [ibisworld.com, ibisworld.com.au, ibisworld.co.uk, ibisworld.ca, ibisworld.de, ibisworld.com.cn]
# Report numbers repeat between countries and kinds of report. A report's chapters are one item.
ids: { case: lower }
uses: Generic
rules:
  - { action: search, path: '^/search/default\.aspx$', text: st }
  - action: download
    path: "^/download/(?<land>[a-z]{2})/[a-z]{2}/(?<kind>[a-z-]+)/(?<id>[^/]+)(/|$)"
    item: "{land}/{kind}/{id}"
  - action: view
    path: '^/(?<land>[a-z]{2})/[a-z]{2}/(?<kind>[a-z-]+)/(?<id>[a-z-]{0,8}\d[\w.-]*)(/[a-z0-9-]+)?/?$'
    item: "{land}/{kind}/{id}"
  # The older site.
  - { action: download, path: '^/reports/([a-z]+/){0,2}(report)?download\.aspx$' }
  - action: view
    path: '^/reports/(?<land>[a-z]{2})/(?<kind>[a-z]+)/[a-z]+\.aspx$'
    query: '(^|&)(entid|indid|bedid)=(?<id>\d+)'
    item: "{land}/{kind}/{id}"
  # The public site sums a report up.
  - action: landing
    host: '^www\.'
    path: '^/(?<land>[a-z-]+)/industry/[^/]+/(?<id>\d+)/?$'
    item: "{land}/industry/{id}"
examples:
  - { url: "http://clients1.ibisworld.com/search/default.aspx?st=peat", action: search, search_text: peat }
  - { url: "https://my.ibisworld.com/download/us/en/industry/42/1/0/pdf", action: download, item_id: "us/industry/42" }
  - { url: "https://my.ibisworld.com/us/en/industry/99942a/at-a-glance", action: view, item_id: "us/industry/99942a" }
  - url: "https://my.ibisworld.com/au/en/company-reports/42/financials"
    action: view
    item_id: "au/company-reports/42"
  - { url: "http://clients1.ibisworld.com/reports/reportdownload.aspx?cid=1&e=42&ft=pdf", action: download }
  - url: "http://clients1.ibisworld.com/reports/us/industry/ataglance.aspx?entid=42"
    action: view
    item_id: "us/industry/42"
  - url: "https://www.ibisworld.com/ireland/industry/peat-mining/42/"
    action: landing
    item_id: "ireland/industry/42"
  - { url: "https://my.ibisworld.com/" }
  - { url: "https://my.ibisworld.com/us/en/industry/home" }
  - { url: "https://my.ibisworld.com/api/search/suggest?q=pe" }
  - { url: "http://clients1.ibisworld.com/reports/us/industry/home.aspx" }
