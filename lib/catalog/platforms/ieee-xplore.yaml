name: IEEE Xplore
aliases:
  [
    IEEE,
    IEEE Xplore Digital Library,
    IEEE/IET Electronic Library,
    IEEE Electronic Library,
    IEL,
    IEEE Explore,
    All-Society Periodicals Package,
    ASPP,
  ]
hosts: [ieeexplore.ieee.org, "*.ieeexplore.ieee.org", xplorestaging.ieee.org, xploreqa.ieee.org]
ids:
  # A file's name is the article's number, padded with zeros.
  rewrite:
    - { from: '^0+(?<id>[1-9]\d*)$', to: "{id}" }
rules:
  - { action: view, path: '^/document/(?<item>\d+)/?$' }
  - action: landing
    path: '^/(abstract/)?document/(?<item>\d+)(/(authors|figures|references|citations|keywords|metrics|media|footnotes|similar|versions|definitions))?/?$'
  # A PDF opens in stamp.jsp, whose frame asks getPDF.jsp, which redirects to the file.
  - { action: download, path: '^/stamp/stamp\.jsp$', item: arnumber }
  - { action: download, path: '^/stampPDF/getPDF\.jsp$', item: arnumber, redirect: true, leg: 2 }
  - { action: download, path: '^/ielx?\d*/([^/]+/){1,4}(?<item>\d+)\.pdf$', leg: 3 }
  - { action: download, path: '^/ebooks/\d+/(?<item>\d+)\.(pdf|epub)$' }
  # The page holds the text. Its POST to /rest/search would count it again.
  - action: search
    path: '^/search/((searchresult|freesearchresult|advsearch)\.jsp|advanced(/[a-z]+)?/?)$'
    text: [queryText, searchWithin]
  - { action: landing, path: '^/courses/details/(?<item>[a-z]+\d+)/?$' }
  - { action: view, path: '^/courses/content/(?<item>[a-z]+\d+)/(data/)?([a-z_]+\.html?)?$' }

  # The older site.
  - action: landing
    path: '^/(xpls?|search)/(articleDetails|abs_all|freeabs_all|srchabstract|freesrchabstract|login|abstract(Authors|References|Citations|Keywords|Metrics|Similar|Multimedia))\.jsp$'
    query: { arnumber: '^(?<item>\d+)' }
  - { action: view, path: '^/xpls/icp\.jsp$', query: { arnumber: '^(?<item>\d+)' } }
  - { action: download, path: '^/xpl/ebooks/bookPdfWithBanner\.jsp$', query: { fileName: '^(?<item>\d+)' } }
furtherPages:
  # The empty forms.
  - { path: '^/search/(advsearch\.jsp|advanced)' }
titles:
  from:
    - { path: "^/(xpl|servlet)/", query: { punumber: '^(?<title_key>\d+)$' } }
    - { path: '^/(iel[\dx]+|xpl/conhome)/(?<title_key>\d+)/' }
    - { path: '^/book/(?<title_key>\d+)' }
    - { path: "^/(xpl|servlet)/", query: { bkn: '^(?<title_key>\d+)$' } }
examples:
  - { url: "https://ieeexplore.ieee.org/document/99900042/", action: view, item_id: "99900042" }
  - { url: "https://ieeexplore.ieee.org/abstract/document/99900042", action: landing, item_id: "99900042" }
  - { url: "https://ieeexplore.ieee.org/document/99900042/references", action: landing, item_id: "99900042" }
  - { url: "https://ieeexplore.ieee.org/stamp/stamp.jsp?tp=&arnumber=99900042", action: download, item_id: "99900042" }
  - url: "https://ieeexplore.ieee.org/stampPDF/getPDF.jsp?tp=&arnumber=99900042&ref="
    action: download
    item_id: "99900042"
  - url: "https://ieeexplore.ieee.org/ielx7/99/9990/00999042.pdf?tp=&arnumber=999042"
    action: download
    item_id: "999042"
  - { url: "https://ieeexplore.ieee.org/ielx7/99/9990/00999042.pdf", action: download, item_id: "999042" }
  - url: "https://ieeexplore.ieee.org/ebooks/99900040/99900042.pdf?bkn=99900040"
    action: download
    item_id: "99900042"
  - url: "https://ieeexplore.ieee.org/search/searchresult.jsp?newsearch=true&queryText=tidal%20turbines"
    action: search
    search_text: "tidal turbines"
  - { url: "https://ieeexplore.ieee.org/courses/details/EDP9942", action: landing, item_id: "EDP9942" }
  - { url: "https://ieeexplore.ieee.org/courses/content/EDP9942/index.html", action: view, item_id: "EDP9942" }
  - { url: "http://ieeexplore.ieee.org/xpls/abs_all.jsp?arnumber=999042&tag=1", action: landing, item_id: "999042" }
  - { url: "http://ieeexplore.ieee.org/xpls/icp.jsp?arnumber=999042", action: view, item_id: "999042" }
  - url: "http://ieeexplore.ieee.org/xpl/ebooks/bookPdfWithBanner.jsp?fileName=999042.pdf&bkn=999040"
    action: download
    item_id: "999042"
  - { url: "https://ieeexplore.ieee.org/rest/search" }
  - { url: "https://ieeexplore.ieee.org/rest/document/99900042/metrics" }
  - { url: "https://ieeexplore.ieee.org/xpl/RecentIssue.jsp?punumber=99" }
  - { url: "https://ieeexplore.ieee.org/xpl/conhome/9990/proceeding" }
  - { url: "https://ieeexplore.ieee.org/book/99900040" }
  - { url: "https://ieeexplore.ieee.org/xpl/RecentIssue.jsp?punumber=9942", title_key: "9942" }
  - url: "https://ieeexplore.ieee.org/ielx7/9942/7478484/07478511.pdf?tp=&arnumber=7478511"
    action: download
    item_id: "7478511"
    title_key: "9942"
  - { url: "https://ieeexplore.ieee.org/book/6649942", title_key: "6649942" }
  - { url: "https://ieeexplore.ieee.org/xpl/bkabstractplus.jsp?bkn=6649942", title_key: "6649942" }
