# For a platform without rules, and for a host that no entry claims. It goes by a URL's shape, so it refuses first.
# The rules with `fallback`, and `furtherPages`, also hold on a platform with rules of its own, after those.
family: Generic
ids:
  rewrite:
    - from: '^(?<id>.+?)(/(pdf|epub|download|abstract|abs|summary|meta|full|fulltext|full-text|html|read|view))?(\.(full|abstract))?(\.(pdf|epub|s?html?|xml|aspx?|php))?/?$'
      to: "{id}"
furtherPages:
  - query: '(^|&)((current|results?|to)_?)?(page|pg|paging)_?(number|num|no|nr)?=0*([2-9]|[1-9]\d{1,4})(&|$)'
  - query: '(^|&)start_?page=0*[1-9]\d{0,4}(&|$)'
  - query: '(^|&)(start|offset|skip|start_?(index|at|record|row)|first_?(result|record))=0*([2-9]|[1-9]\d{1,5})(&|$)'
  - path: '/page/([2-9]|[1-9]\d{1,3})/?$'
rules:
  # Background calls, and the site's own pages and leaflets. A whole segment, so that a title may hold such a word.
  - action: none
    fallback: true
    path: '/([a-z_]{0,20}(ajax|suggest|autocomp|typeahead|citation|citedby|metrics|recommend|analytics|captcha|heartbeat|keepalive|thumbnail|logging|beacon|telemetry|widget)[a-z_]{0,20}|auto-complete|cited-by|citing|cite|ris|bibtex|endnote|refworks|references|related|similar|charts?|graphs?|ads?|adj|adi|adserver|adverts?|advertising|banners?|pixel|track|tracking|log|logs|logger|ping|collect|counter|count|stat|lookinside|facets?|comments?|share|rss|feeds?|alerts?|thumbs?|covers?|login|logout|signin|auth|sso|shibboleth|account|cart|basket|help|faq|support|about|terms|privacy|cookies?|permissions|rightslink)(\.[a-z]{2,6})?(/|$)'
  - action: none
    fallback: true
    host: '^(ads?|adserver|oas|oascentral|analytics|metrics|stats?|track|tracking|logs?|logging|rss|feeds?|help|support|login|auth|sso|idp|accounts?|status|suggest|autocomplete)\d*\.'

  - { action: download, path: '/([a-z]?pdf[a-z]{0,8}|epub|download)/(?<doi>10\.\d{4,9}/.+)$' }
  - { action: download, fallback: true, path: '/(?<doi>10\.\d{4,9}/.+)(\.pdf|\.epub|/e?pdf|/epub|/download)/?$' }
  - {
      action: download,
      fallback: true,
      path: '/(articles?|records?|documents?|docs?|details?|items?|content|chapters?|books?|papers?)/(pdf/)?(?<item>.+)(\.pdf|\.epub|/pdf|/epub)/?$',
    }
  - { action: download, fallback: true, path: '^/(pdfs?/)?(?<item>.+)\.(pdf|epub)(/[^/]*)?$' }
  - action: download
    path: '/(e?pdf|epub|[a-z]{3,9}[-_]?pdf|full-text-pdf|pdf[-_]?(download|viewer|view|file|export)|download|download[-_]?(file|article|document|book|chapter|fulltext)|telecharger|telechargement|descargar|bitstreams?)/(?<item>[^\d]{0,200}\d.*)$'
  - { action: download, path: '^/(?<item>[^\d]{0,200}\d.*)/(_?e?pdf|epub|download([-_]?pdf)?)(/-char/[a-z]{2})?/?$' }
  - action: download
    path: '/([a-z_-]{0,12}pdf[a-z_-]{0,12}|download[a-z_-]{0,12}|telecharger|viewcontent)(\.[a-z]{2,6})?/?$'
    query: '\d'
    item: [id, article, articleid, docid, file]
    doi: [doi, id]
  - {
      action: download,
      query: '(^|&)((format|type|filetype|mimetype|output|mode|view|print|action|ext)=(application/)?(pdf|epub)|(file|filename|path|doc|document|pdf)=[^&]*\.pdf)(&|$)',
      item: [id, articleid, docid, file, filename],
      doi: [doi],
    }

  # What is left of data services and static files is not a page.
  - action: none
    path: '/(api|apis|rest|graphql|json|xhr|ws|rpc|services?|webservices?|static|assets|_next|scripts?|styles?|fonts?|img|icons?|embed|oembed|iiif|tiles?)(/|$)|\.(json|jsonp|ashx|asmx|svc|axd|txt|ris|bib|rss|atom|js|css|png|jpe?g|gif|svg|ts|m3u8|m4s|mpd|vtt)(/|$)'
  - { action: none, host: '(^|[.-])(api|apis|cdn|static|assets|images?|img)\d*[.-]' }
  - {
      action: none,
      query: "(^|&)(callback|jsonp|jsoncallback|ajax|xhr|_rsc|_)=|(^|&)(format|output|wt)=(json|xml|rss|ris|bibtex)",
    }

  - action: search
    path: '/(((do|basic|advanced|adv|quick|simple|site|global|full|fulltext|new|exec|run|opac|solr|keyword|article|journal|book|expert)[-_]?){0,2}(search|recherche|suche|busqueda|ricerca|pesquisa)([-_]?[a-z]{1,12}){0,2}|results?|resultats?|resultlist|hitlist|find|query|buscar|busca|rechercher|zoek(en|resultaten)?|discover|[a-z]{3,15}[-_]?(search[-_]?)?results)(\.[a-z]{2,6})?(/[a-z_-]{1,20}(\.[a-z]{2,6})?){0,2}(/\d{1,3})?/?$'
    text:
      &words [
        q,
        query,
        qs,
        term,
        terms,
        keyword,
        keywords,
        kw,
        search,
        searchText,
        searchTerm,
        searchTerms,
        search_term,
        searchQuery,
        search_query,
        searchString,
        searchword,
        queryText,
        queryString,
        quickSearch,
        AllField,
        text,
        lookfor,
        freetext,
        words,
        q1,
        search_api_fulltext,
        search_text,
        search_keywords,
        searchKeyword,
        searchPhrase,
        searchWords,
        recherche,
        buscar,
        value1,
        s,
        k,
      ]
  - { action: search, path: "/(search|recherche|suche|results)/([a-z]{1,12}/)?(?<text>[^/]*[ +][^/]*)/?$" }
  # WordPress and SPIP.
  - { action: search, path: '^/([a-z]{2}/)?(page/\d+/)?$', query: { s: "[a-z]" }, text: s }
  - { action: search, path: '/spip\.php$', query: { page: ^recherche$ }, text: recherche }

  # A page that lists a work's parts is no item.
  - { action: none, path: '\.issue-[\d-]+(\.xml)?$|/vol/\d+/iss/\d+/?$|/(issue|book)/10\.\d+/[^/]+(/page/\d+)?/?$' }
  - {
      action: none,
      path: '/(toc|loi|issues?|volumes?|vol|numeros?|sommaire|archives?|browse|series|collections?|category|categories|topics?|subjects?|tags?|authors?|journals?|revues?)(/(view|show|archive|current))?(/[^/]*)?(/\d{1,4}){0,3}/?$',
    }
  - { action: none, path: '/(?<doi>10\.\d{4,9}/.+)/(issuetoc|toc)$', item: [] }
  - { action: none, path: "/(show)?toc/?$" }

  - { action: view, path: '/(full|fulltext|html|reader)/(?<doi>10\.\d{4,9}/.+)$' }
  - { action: view, path: '/(?<doi>10\.\d{4,9}/.+)/(full|fulltext|html)(\.html)?$' }
  - { action: landing, path: '/(?<doi>10\.\d{4,9}/.+)$' }

  - {
      action: view,
      path: '/(articles?|documents?|content|chapters?)/(?<item>[^\d]{0,200}\d.*)[/.](full|fulltext|full-text|html/?|read)$',
    }
  - {
      action: view,
      path: '/(full|full-?text|fullarticle|articlehtml|read|(e|pdf|epub)?reader|lire|viewer|visor|watch|play|player|videos?|films?|movies?|episodes?|audio|listen)/(?<item>[^\d]{0,200}\d.*)$',
    }
  - action: landing
    path: '/((journal)?articles?|article-abstract|monographs?|standards?|concerts?|articulo|artikel|abstracts?|abs|summary|statistics|records?|notices?|documents?|docs?|docview|details?|items?|content|chapters?|chapitre|entry|entries|papers?|publications?|reports?|cases?|decisions?|story|stories|titles?|works?|e?books?|livres?|resources?|objects?|datasets?|products?|handle|ark:|view|show|display|id|definitions?|news|profile|company)/(?<item>[^\d]{0,200}\d.*)$'
  - { action: landing, path: '/(?<item>\d{5,12})/[^/_-]+[_-][^/_-]+[_-][^/]+/?$' }
  # A title in place of an id.
  - {
      action: landing,
      path: "/(articles?|documents?|details?|chapters?|entry|entries|reports?|story|stories|videos?|content|news|encyclopedie|biography)/(?<item>([^/]+/){0,3}[^/_-]+[_-][^/_-]+[_-][^/]+)/?$",
    }
  - { action: landing, path: '/\d{4}/\d\d/(\d\d/)?([a-z-]+/){0,3}(?<item>[^/_-]+[_-][^/_-]+[_-][^/]+)/?$' }
  - action: landing
    path: '/[a-z_-]{0,16}(article|articulo|abstract|record|document|doc|detail|item|chapter|entry|paper|notice|fulltext|summary|view|show|display|content|reader)[a-z_-]{0,16}(\.[a-z]{2,6})?/?$'
    query: '(^|&)([a-z_]{0,12}(id|number)|id_[a-z]{1,12}|doi|an|isbn|codigo|ref|key|uri|doc|article|record)=(?<item>[^&\d]{0,60}\d[^&]*)'
    doi: [doi]
  - {
      action: landing,
      query: '(^|&)(article|doc|document|record|item|entry|chapter|paper|video|multimedia|biblio)[_-]?(u?id|no|number)=(?<item>[^&\d]{0,60}\d[^&]*)',
    }
  - { action: landing, path: '/spip\.php$', query: '^(page=article&id_article=|article)(?<item>\d+)' }
  - {
      action: search,
      path: "^/([^/]+(/[^/]*)?)?$",
      query: "(^|&)(q|query|term|freetext|keywords?|search|search_?(text|terms?|query|string)|querytext|lookfor)=[^&]",
      text: *words,
    }
examples:
  - { url: "https://www.example.com/search/suggest?q=peat", database_name: null }
  - { url: "https://www.example.com/article/4711/citations", database_name: null }
  - { url: "https://www.example.com/article/4711/getMetrics.do", database_name: null }
  - { url: "https://www.example.com/help/guide-2.pdf", database_name: null }
  - { url: "https://ads.example.com/search?q=peat", database_name: null }
  - {
      url: "https://www.example.com/doi/pdf/10.5555/Peat.42",
      database_name: null,
      action: download,
      item_id: 10.5555/peat.42,
      doi: 10.5555/peat.42,
    }
  - {
      url: "https://www.example.com/article/10.5555/peat(31)42/pdf",
      database_name: null,
      action: download,
      item_id: 10.5555/peat(31)42,
      doi: 10.5555/peat(31)42,
    }
  - { url: "https://www.example.com/article/4711.pdf", database_name: null, action: download, item_id: "4711" }
  - { url: "https://cdn.example.com/files/v3/peat.pdf", database_name: null, action: download, item_id: files/v3/peat }
  - { url: "https://www.example.com/download/4711", database_name: null, action: download, item_id: "4711" }
  - { url: "https://www.example.com/full-text-pdf/4711", database_name: null, action: download, item_id: "4711" }
  - { url: "https://www.example.com/v3/4711/pdf", database_name: null, action: download, item_id: v3/4711 }
  - { url: "https://www.example.com/getPdf.php?id=4711", database_name: null, action: download, item_id: "4711" }
  - {
      url: "https://www.example.com/getPdf.php?id=10.5555/peat.42",
      database_name: null,
      action: download,
      item_id: 10.5555/peat.42,
      doi: 10.5555/peat.42,
    }
  - {
      url: "https://www.example.com/index.php?id=4711&format=pdf",
      database_name: null,
      action: download,
      item_id: "4711",
    }
  - { url: "https://www.example.com/api/article/4711", database_name: null }
  - { url: "https://api.example.com/article/4711", database_name: null }
  - { url: "https://www.example.com/search?q=peat&callback=f1", database_name: null }
  - {
      url: "https://www.example.com/en/searchResults.aspx?keywords=peat+fires",
      database_name: null,
      action: search,
      search_text: peat fires,
    }
  - { url: "https://www.example.com/search/peat%20fires", database_name: null, action: search, search_text: peat fires }
  - { url: "https://www.example.com/content/issue/12/3", database_name: null }
  - { url: "https://www.example.com/doi/10.5555/peat.v4.2/issuetoc", database_name: null, doi: 10.5555/peat.v4.2 }
  - {
      url: "https://www.example.com/doi/full/10.5555/peat.42",
      database_name: null,
      action: view,
      item_id: 10.5555/peat.42,
      doi: 10.5555/peat.42,
    }
  - {
      url: "https://www.example.com/articles/10.5555/peat.42/full",
      database_name: null,
      action: view,
      item_id: 10.5555/peat.42,
      doi: 10.5555/peat.42,
    }
  - {
      url: "https://www.example.com/doi/10.5555%2Fpeat.42",
      database_name: null,
      action: landing,
      item_id: 10.5555/peat.42,
      doi: 10.5555/peat.42,
    }
  - { url: "https://www.example.com/article/4711/fulltext", database_name: null, action: view, item_id: "4711" }
  - { url: "https://www.example.com/standards/P4711.htm", database_name: null, action: landing, item_id: P4711 }
  - { url: "https://www.example.com/watch/4711", database_name: null, action: view, item_id: "4711" }
  - { url: "https://www.example.com/article/4711", database_name: null, action: landing, item_id: "4711" }
  - { url: "https://www.example.com/journalarticle/4711", database_name: null, action: landing, item_id: "4711" }
  - { url: "https://www.example.com/monographs/4711", database_name: null, action: landing, item_id: "4711" }
  - { url: "https://www.example.com/concert/4711", database_name: null, action: landing, item_id: "4711" }
  - { url: "https://www.example.com/articulo?codigo=4711", database_name: null, action: landing, item_id: "4711" }
  - {
      url: "https://www.example.com/entry/peat-fires-explained",
      database_name: null,
      action: landing,
      item_id: peat-fires-explained,
    }
  - {
      url: "https://www.example.com/2031/04/02/world/peat-fires-spread.html",
      database_name: null,
      action: landing,
      item_id: peat-fires-spread,
    }
  - {
      url: "https://www.example.com/showRecord.do?lang=en&id=4711",
      database_name: null,
      action: landing,
      item_id: "4711",
    }
  - { url: "https://www.example.com/index.php?articleId=4711", database_name: null, action: landing, item_id: "4711" }
  - { url: "https://www.example.com/?q=peat", database_name: null, action: search, search_text: peat }
  - { url: "https://www.example.com/view/peat.5.issue-1.xml", database_name: null }
  - {
      url: "https://www.example.com/fact/470011/peat-fires-by-year",
      database_name: null,
      action: landing,
      item_id: "470011",
    }
  - { url: "https://www.example.com/", database_name: null }
  - { url: "https://www.example.com/research", database_name: null }
  - { url: "https://www.example.com/downloads", database_name: null }
  - { url: "https://www.example.com/articles/latest", database_name: null }
  - { url: "https://www.example.com/?s=peat", database_name: null, action: search, search_text: peat }
  - {
      url: "https://www.example.com/spip.php?page=recherche&recherche=peat",
      database_name: null,
      action: search,
      search_text: peat,
    }
  - { url: "https://www.example.com/spip.php?article4711", database_name: null, action: landing, item_id: "4711" }
  - { url: "https://www.example.com/issue/view/4711/showToc", database_name: null }
