name: Alexander Street
aliases: ["Alexander Street *", Academic Video Online, AVON, Alexander Street Press]
vendors: [ProQuest]
domains: [alexanderstreet.com, alexanderstreet2.com, aspresolver.com, alexanderst.com]
uses: Generic
ids: { case: lower }
rules:
  - { action: download, path: '^/([\w-]+/)?view/work/(?<item>[^/]+)/(pdf|download)/?$' }
  - { action: view, path: '^/([\w-]+/)?(view|embed)/work/(?<item>[^/]+)(/clip/\d+)?/?$' }
  - { action: landing, path: '^/([\w-]+/)?preview/work/(?<item>[^/]+)/?$' }
  - { action: landing, path: "^/watch/(?<item>[^/]+)/(details|clips|transcript)/?$" }
  - { action: view, path: "^/(watch|embed|p)/(?<item>[^/]+)/?$" }
  - { action: none, path: "^/(api|ajax|autocomplete)/" }
  - action: search
    path: '^/((channel/)?[\w-]+/)?(search(/(advanced|results))?|advanced-?search)/?$'
    text: [searchstring, q, term, query]
  # Each collection had a host of its own before the common platform.
  - { action: view, path: '^/(view|play)/(?<item>\d+)(/play/true)?/?$' }
  # PhiloLogic. An object's number means something only within its collection.
  - action: search
    path: '^/cgi-bin/(asp/philo/)?[^/]+/(search3\w*|search(\.pl)?|(author|source|document)search\w*(\.pl)?)$'
    text: [word, title, author]
  - action: view
    path: '^/cgi-bin/(asp/philo/)?(?<db>[^/]+)/(get(object|doc|volume|part|chapter|page|work|text|image)\w*|contextualize\w*)\.pl$'
    query: "^(?<id>[^&=]+)(&|$)"
    item: "{db}/{id}"
  - { action: view, path: '^/cgi-bin/(asp/philo/)?[^/]+/get(object|doc|volume|part|chapter|page|work|text)\w*\.pl$' }
  # The index scripts give a list, unless they are asked for one record.
  - action: landing
    path: '^/cgi-bin/(asp/philo/)?(?<db>[^/]+)/\w+(idx|details?)\.pl$'
    query: "(^|&)(source|author|doc|document|work|play)_?(id|code)=(?<id>[^&]+)"
    item: "{db}/{id}"
  - {
      action: landing,
      path: '^/cgi-bin/(asp/philo/)?[^/]+/\w+\.pl$',
      query: { showfullrecord: "^on$" },
      item: philodocid,
    }
  - { action: view, path: '^/bios/(?<item>[^/]+)\.html?$' }
examples:
  - {
      url: "https://peat.alexanderstreet.com/cgi-bin/asp/philo/peat/record.pl?philodocid=42&showfullrecord=ON",
      action: landing,
      item_id: "42",
    }
  - { url: "https://peat.alexanderstreet.com/bios/A42.html", action: view, item_id: a42 }
  - url: "https://search.alexanderstreet.com/view/work/bibliographic_entity%7Cdocument%7C42/pdf"
    action: download
    item_id: "bibliographic_entity|document|42"
  - url: "https://search.alexanderstreet.com/view/work/bibliographic_entity%7Cvideo_work%7C42"
    action: view
    item_id: "bibliographic_entity|video_work|42"
  - { url: "https://search.alexanderstreet.com/peat/view/work/42", action: view, item_id: "42" }
  - url: "https://search.alexanderstreet.com/preview/work/bibliographic_entity%7Cvideo_work%7C42"
    action: landing
    item_id: "bibliographic_entity|video_work|42"
  - { url: "https://video.alexanderstreet.com/watch/cutting-peat/details", action: landing, item_id: cutting-peat }
  - url: "https://video.alexanderstreet.com/watch/cutting-peat?context=channel:bogs"
    action: view
    item_id: cutting-peat
  - { url: "https://search.alexanderstreet.com/ajax/search?searchstring=pe" }
  - { url: "https://search.alexanderstreet.com/peat/search?searchstring=bog+oak", action: search, search_text: bog oak }
  - { url: "https://video.alexanderstreet.com/search?q=peat", action: search, search_text: peat }
  - { url: "https://search.alexanderstreet.com/advanced-search", action: search }
  - { url: "http://peat.alexanderstreet.com/View/42", action: view, item_id: "42" }
  - url: "https://solomon.peat.alexanderstreet.com/cgi-bin/asp/philo/peat/search3t?dbname=peat&word=bog+oak"
    action: search
    search_text: bog oak
  - url: "https://solomon.peat.alexanderstreet.com/cgi-bin/asp/philo/peat/getobject.pl?c.42:1.peat"
    action: view
    item_id: "peat/c.42:1.peat"
  - url: "https://solomon.peat.alexanderstreet.com/cgi-bin/asp/philo/peat/getdoc.pl?S42-D007"
    action: view
    item_id: "peat/s42-d007"
  - { url: "https://solomon.peat.alexanderstreet.com/cgi-bin/asp/philo/peat/getdoc.pl?dbname=peat&id=42", action: view }
  - url: "https://solomon.peat.alexanderstreet.com/cgi-bin/asp/philo/peat/sourceidx.pl?sourceid=S42&showfullrecord=ON"
    action: landing
    item_id: "peat/s42"
  - { url: "https://search.alexanderstreet.com/" }
  - { url: "https://video.alexanderstreet.com/channel/bogs" }
  - { url: "https://search.alexanderstreet.com/peat/browse/title" }
  - { url: "https://solomon.peat.alexanderstreet.com/cgi-bin/asp/philo/peat/volumes_toc.pl" }
  - { url: "https://solomon.peat.alexanderstreet.com/cgi-bin/asp/philo/peat/navigate.pl?peat.42" }
  - { url: "https://solomon.peat.alexanderstreet.com/cgi-bin/asp/philo/peat/sourceidx.pl?sortorder=title" }
