name: Karger
aliases: [S. Karger]
domains: [karger.com]
uses: Silverchair
# The site before it moved to Silverchair.
rules:
  - { action: landing, path: '^/Article/Abstract/(?<item>\d+)$' }
  - { action: view, path: '^/Article/FullText/(?<item>\d+)$' }
  - { action: download, path: '^/Article/Pdf/(?<item>\d+)$' }
titles:
  from:
    - { path: '^/(Journal|BookSeries)/(Home|Guidelines)/(?<title_key>\d+)$' }
examples:
  - { url: "https://www.karger.com/Article/Abstract/900042", action: landing, item_id: "900042" }
  - { url: "https://www.karger.com/Article/FullText/900042", action: view, item_id: "900042" }
  - { url: "https://www.karger.com/Article/Pdf/900042", action: download, item_id: "900042" }
  - { url: "https://www.karger.com/Journal/Home/229942", title_key: "229942" }
