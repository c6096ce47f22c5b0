# Open Journal Systems. A site may put folders, index.php, the journal's code and a language before these paths.
family: OJS
# A galley's page (article/view/ID/GALLEY) frames or redirects to article/download, so only the file is the download.
# Numbers are unique within one installation.
rules:
  # An HTML galley's frame loads its text inline, and its images from the same folder.
  - { action: none, path: '^/([^/]+/){0,4}article/(download|viewFile)/.+\.(png|jpe?g|gif|svg|css|js)$' }
  - { action: view, path: "^/([^/]+/){0,4}article/download/(?<item>[^/]+)/[^/]+$", query: { inline: "^1$" } }
  - action: download
    path: "^/([^/]+/){0,4}(article|preprint)/(download|viewFile|downloadSuppFile)/(?<item>[^/]+)(/[^/]+){0,4}/?$"
  - { action: view, path: '^/([^/]+/){0,4}(article/view|rt/printerFriendly)/(?<item>[^/]+)/html(_\d+)?/?$' }
  - action: landing
    path: '^/([^/]+/){0,4}(article|preprint)/(view|viewArticle)/(?<item>[^/]+)(/0|/version/\d+)?/?$'
  - { action: download, path: '^/([^/]+/){0,4}issue/(download|viewFile)/\d+/[^/]+/?$' }
  - action: search
    path: "^/([^/]+/){0,4}search(/(search|index|results|advanced|advancedResults))?/?$"
    text: [query, simpleQuery, title, authors]
titles:
  from:
    - { path: "/(?<title_key>[^/.]+)/(article|issue)/(view|download|archive|current)" }
    - { path: '/index\.php/(?<title_key>[^/.]+)(/index)?/?$' }
examples:
  - { url: "https://www.nepjol.info/index.php/moss/article/download/4200/3100/fig1.png" }
  - url: "https://www.nepjol.info/index.php/moss/article/download/4200/3101?inline=1"
    action: view
    item_id: "4200"
  - { url: "https://www.nepjol.info/index.php/moss/article/download/4200/3100", action: download, item_id: "4200" }
  - { url: "https://www.nepjol.info/index.php/moss/article/view/4200/html", action: view, item_id: "4200" }
  - { url: "https://www.nepjol.info/index.php/moss/article/view/4200", action: landing, item_id: "4200" }
  - { url: "https://www.nepjol.info/index.php/moss/issue/download/42/7", action: download }
  - url: "https://www.nepjol.info/index.php/moss/search/search?query=cassava+yield"
    action: search
    search_text: cassava yield
  - { url: "https://www.nepjol.info/index.php/moss/article/view/4200/3100" }
  - { url: "https://www.nepjol.info/index.php/moss/issue/view/42" }
  - { url: "https://www.nepjol.info/index.php/moss/issue/archive" }
  - { url: "https://www.nepjol.info/index.php/moss/citationstylelanguage/get/apa?submissionId=4200" }
  - url: "https://www.ajol.info/index.php/peat/article/view/42"
    action: landing
    item_id: "42"
    title_key: "peat"
  - { url: "https://www.ajol.info/index.php/peat", title_key: "peat" }
