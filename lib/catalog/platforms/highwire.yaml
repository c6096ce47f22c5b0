# HighWire Press hosts many societies' journals, and once hosted many more.
family: HighWire
# An article is its journal's host and its place: volume, issue and page.
ids: { case: lower }
rules:
  # The page at .full.pdf+html frames the file.
  - action: download
    path: '^/content/([a-z][a-z0-9]*/)?(?<place>\d+/[^/]+/(pdb\.)?[\w-]+(\.\d+)?|early/\d{4}/\d\d/\d\d/[^/]*\d[a-z]?)(\.full|\.full-text)?\.pdf[+ ]html$'
    host: '^(www\.|m\.|intl[.-])?(?<site>[^.]+)'
    item: "{site}/{place}"
  - action: download
    path: '^/content/([a-z][a-z0-9]*/)?(?<place>\d+/[^/]+/(pdb\.)?[\w-]+(\.\d+)?|early/\d{4}/\d\d/\d\d/[^/]*\d[a-z]?)(\.full|\.full-text)?\.pdf$'
    host: '^(www\.|m\.|intl[.-])?(?<site>[^.]+)'
    item: "{site}/{place}"
    leg: 2
  - action: view
    path: '^/content/([a-z][a-z0-9]*/)?(?<place>\d+/[^/]+/(pdb\.)?[\w-]+(\.\d+)?|early/\d{4}/\d\d/\d\d/[^/]*\d[a-z]?)(\.(full|long|full-text)(\.print)?|/full)$'
    host: '^(www\.|m\.|intl[.-])?(?<site>[^.]+)'
    item: "{site}/{place}"
  - action: landing
    path: '^/content/([a-z][a-z0-9]*/)?(?<place>\d+/[^/]+/(pdb\.)?[\w-]+(\.\d+)?|early/\d{4}/\d\d/\d\d/[^/]*\d[a-z]?)(\.(abstract|short|extract|summary|citation|figures-only|article-info|info|supplemental)|/tab-[a-z-]+|/suppl/DC\w+)$'
    host: '^(www\.|m\.|intl[.-])?(?<site>[^.]+)'
    item: "{site}/{place}"
  # Without a suffix, the older sites showed the abstract. The present ones show a subscriber the text.
  - action: landing
    path: '^/content/([a-z][a-z0-9]*/)?(?<place>\d+/[^/]+/(pdb\.)?[\w-]+(\.\d+)?|early/\d{4}/\d\d/\d\d/[^/]*\d[a-z]?)/?$'
    scheme: http
    host: '^(www\.|m\.|intl[.-])?(?<site>[^.]+)'
    item: "{site}/{place}"
  - action: view
    path: '^/content/([a-z][a-z0-9]*/)?(?<place>\d+/[^/]+/(pdb\.)?[\w-]+(\.\d+)?|early/\d{4}/\d\d/\d\d/[^/]*\d[a-z]?)/?$'
    host: '^(www\.|m\.|intl[.-])?(?<site>[^.]+)'
    item: "{site}/{place}"
  - { action: download, path: '^/content/(([a-z0-9]+/)?suppl/.+|\d+/[^/]+/local/[^/]+)\.pdf$' }
  - { action: download, path: '^/highwire/filestream/\d+/field_highwire_(adjunct_files|article_pdf)/.+\.pdf$' }
  # The path holds the words, and then the filters as name:value.
  - { action: search, path: "^/search/[a-z_]+:" }
  - { action: search, path: "^/search/(advanced/)?(?<text>[^:]+?)( [a-z_0-9]{1,30}:.*)?$" }
  - action: search
    path: '^/(search|cgi/search|cgi/searchresults|search\.dtl)/?$'
    text: [fulltext, titleabstract, title, author1]
  # The oldest scheme, which link resolvers still use. Its links now redirect to the pages above.
  - action: download
    path: '^/cgi/reprint/([a-z]+;)?(?<place>\d+/[^/]+/[^/]+?)(\.pdf)?$'
    host: '^(www\.|m\.|intl[.-])?(?<site>[^.]+)'
    item: "{site}/{place}"
  - action: view
    path: '^/cgi/content/(full|long)/([a-z]+;)?(?<place>\d+/[^/]+/[^/]+|[^/]+)$'
    host: '^(www\.|m\.|intl[.-])?(?<site>[^.]+)'
    item: "{site}/{place}"
  - action: landing
    path: '^/cgi/content/(abstract|short|extract|summary|citation)/([a-z]+;)?(?<place>\d+/[^/]+/[^/]+|[^/]+)$'
    host: '^(www\.|m\.|intl[.-])?(?<site>[^.]+)'
    item: "{site}/{place}"
  - { action: landing, path: '^/(cgi|lookup)/doi/(?<doi>10\.\d+/.+)$' }
  # An issue's contents and covers, and the publisher's leaflets.
  - { action: none, path: '\.(toc|cover|index)\.pdf$|^/(site|misc|sites/default)/' }
titles:
  from:
    - host: '^(www\.|m\.|intl[.-])?(?<title_key>[^.]+)\.[^.]+\.(org|com)$'
      path: "^/($|content(/|$)|cgi/|archive)"
  keys:
    academic: null
    intl: null
    m: null
    online: null
    pubs: null
    uk: null
    us: null
examples:
  - url: "https://www.jneurosci.org/content/jneuro/91/4/210.full.pdf"
    action: download
    item_id: jneurosci/91/4/210
  - url: "https://www.jneurosci.org/content/early/2031/02/03/JNEUROSCI.0042-31.2031.full.pdf"
    action: download
    item_id: jneurosci/early/2031/02/03/jneurosci.0042-31.2031
  - { url: "https://www.jneurosci.org/content/91/4/210.long", action: view, item_id: jneurosci/91/4/210 }
  - { url: "https://www.jneurosci.org/content/91/4/210.abstract", action: landing, item_id: jneurosci/91/4/210 }
  - { url: "http://www.jneurosci.org/content/91/4/210.2", action: landing, item_id: jneurosci/91/4/210.2 }
  - { url: "https://www.jneurosci.org/content/91/4/210", action: view, item_id: jneurosci/91/4/210 }
  - { url: "https://www.jneurosci.org/content/suppl/2031/02/03/91.4.210.DC1/tables.pdf", action: download }
  - url: "https://www.jneurosci.org/highwire/filestream/42/field_highwire_adjunct_files/0/tables.pdf"
    action: download
  - { url: "https://www.jneurosci.org/search/jcode%3Ajneuro%20numresults%3A10", action: search }
  - url: "https://www.jneurosci.org/search/squid%20axon%20numresults%3A10%20sort%3Arelevance-rank"
    action: search
    search_text: squid axon
  - url: "https://www.jneurosci.org/search?fulltext=squid+axon&submit=yes"
    action: search
    search_text: squid axon
  - { url: "https://www.jneurosci.org/cgi/reprint/91/4/210.pdf", action: download, item_id: jneurosci/91/4/210 }
  - { url: "https://www.jneurosci.org/cgi/content/full/91/4/210", action: view, item_id: jneurosci/91/4/210 }
  - { url: "https://www.jneurosci.org/cgi/content/abstract/91/4/210", action: landing, item_id: jneurosci/91/4/210 }
  - url: "https://www.jneurosci.org/lookup/doi/10.1523/JNEUROSCI.0042-31.2031"
    action: landing
    item_id: "10.1523/jneurosci.0042-31.2031"
    doi: "10.1523/jneurosci.0042-31.2031"
  - { url: "https://www.jneurosci.org/content/91/4/210.full.pdf+html", action: download, item_id: "jneurosci/91/4/210" }
  - { url: "https://www.jneurosci.org/content/91/4" }
  - { url: "https://www.jneurosci.org/content/91/4.toc" }
  - { url: "https://www.jneurosci.org/content/early/recent" }
  - { url: "https://www.jneurosci.org/content/by/year/2031" }
  - { url: "https://www.jneurosci.org/content/91/4/210/F1.expansion.html" }
  - { url: "https://www.jneurosci.org/highwire/citation/42/ris" }
  - { url: "https://www.jneurosci.org/highwire/markup/42/expansion" }
  - { url: "https://www.jneurosci.org/content/91/4.toc.pdf" }
  - url: "http://peat.oxfordjournals.org/content/12/3/45.full"
    action: view
    item_id: "peat/12/3/45"
    title_key: "peat"
  - { url: "http://peat.sagepub.com/", title_key: "peat" }
  - { url: "https://journals.sagepub.com/", title_key: null }
