# Science and mathematics.
databases:
  - name: American Meteorological Society
    aliases: [AMS]
    hosts: [journals.ametsoc.org]
    uses: [PubFactory, Atypon, Generic]
  - { name: Human Kinetics Journals, hosts: [journals.humankinetics.com], uses: [PubFactory, Atypon, Generic] }
  - name: Microbiology Society Journals
    domains: [microbiologyresearch.org, sgmjournals.org]
    uses: [Ingenta Edify, HighWire, Generic]
  - { name: EarthDoc, domains: [earthdoc.org], hosts: [earthdoc.eage.org], uses: [Ingenta Edify, Generic] }
  - name: Bentham Science
    domains: [eurekaselect.com, benthamscience.com, benthamdirect.com]
    uses: [Ingenta Edify, Generic]
    rules:
      - { action: download, path: '^/(article|chapter)/download/(?<item>\d+)' }
      - { action: landing, path: '^/(article|chapter)/(?<item>\d+)/?$' }
      - { action: landing, path: '^/(node/)?(?<item>\d+)/(article|chapter)(/[^/]*)?$' }
    examples:
      - { url: "https://www.eurekaselect.com/article/download/4200", action: download, item_id: "4200" }
      - { url: "https://www.eurekaselect.com/article/4200", action: landing, item_id: "4200" }
      - { url: "https://www.eurekaselect.com/4200/article", action: landing, item_id: "4200" }
  - name: Birds of the World
    domains: [birdsoftheworld.org, birdsna.org, hbw.com]
    hosts: [bna.birds.cornell.edu]
    uses: [Generic]
    rules:
      - { action: none, path: "^/bow/species/[^/]+/[^/]+/species$" }
      - { action: view, path: "^/(bow/|Species-Account/bna/)?species/(?<item>[^/]+)(/[^/]+){0,3}/?$" }
    examples:
      - { url: "https://birdsoftheworld.org/bow/species/fenfam1/cur/species" }
      - { url: "https://birdsoftheworld.org/bow/species/fenwar1/cur/breeding", action: view, item_id: fenwar1 }
  - name: CAB Direct
    domains: [cabdirect.org]
    uses: [Generic]
    rules:
      - { action: download, path: '^/(cabdirect/)?FullTextPDF/\d+/(?<item>\d+)\.pdf$' }
      - { action: landing, path: '^/(cabdirect/)?abstracts?/(?<item>\d+)(\.html)?$' }
    examples:
      - url: "https://www.cabdirect.org/cabdirect/FullTextPDF/2031/20310000042.pdf"
        action: download
        item_id: "20310000042"
      - { url: "https://www.cabdirect.org/cabdirect/abstract/20310000042", action: landing, item_id: "20310000042" }
  - name: CHEMnetBASE
    domains: [chemnetbase.com, hbcponline.com, hbcpnetbase.com]
    uses: [Generic]
    rules:
      - { action: search, path: '/\w*Search(Results)?\.xhtml$' }
      - { action: view, path: '/documents/[^/]+/(?<item>[^/]+)\.xhtml$' }
      - { action: landing, path: '/\w*(Entry|Details?)\w*\.xhtml$' }
    examples:
      - { url: "https://poly.chemnetbase.com/faces/chemical/ChemicalSearchResults.xhtml", action: search }
      - url: "https://poly.chemnetbase.com/faces/documents/04_02/04_02_0001.xhtml"
        action: view
        item_id: "04_02_0001"
      - { url: "https://poly.chemnetbase.com/faces/chemical/FullScreenEntry.xhtml", action: landing }
  - name: CSIRO Publishing
    hosts: [publish.csiro.au, "*.publish.csiro.au"]
    uses: [Silverchair, Generic]
    rules:
      - { action: download, path: '^/[a-z]{2}/(pdf|acc)/(?<item>[a-z]{2,4}\d\w+)(/[^/]+\.pdf)?$' }
      - { action: view, path: '^/[a-z]{2}/fulltext/(?<item>[a-z]{2,4}\d\w+)$' }
      - { action: landing, path: '^/([a-z]{2}|paper)/(?<item>[a-z]{2,4}\d\w+)(\.htm)?$' }
    examples:
      - { url: "https://www.publish.csiro.au/mf/pdf/mf31042", action: download, item_id: mf31042 }
      - { url: "https://www.publish.csiro.au/mf/fulltext/mf31042", action: view, item_id: mf31042 }
      - { url: "https://www.publish.csiro.au/mf/mf31042", action: landing, item_id: mf31042 }
  - name: Now Publishers
    domains: [nowpublishers.com]
    uses: [Generic]
    rules:
      - { action: download, path: "^/article/Download(Summary|EBook)?/(?<item>[^/]+)$" }
      - { action: landing, path: "^/article/(Book)?Details/(?<item>[^/]+)$" }
    examples:
      - { url: "https://www.nowpublishers.com/article/Download/MAL-942", action: download, item_id: MAL-942 }
      - { url: "https://www.nowpublishers.com/article/Details/MAL-942", action: landing, item_id: MAL-942 }
  - name: Frontiers
    domains: [frontiersin.org]
    uses: [Generic]
    rules:
      - { action: download, path: '/(?<doi>10\.3389/[^/]+)/(pdf|epub)$' }
      - { action: view, path: '/(?<doi>10\.3389/[^/]+)(/full)?$' }
      - { action: none, path: "^/research-topics/[^/]+(/[^/]+)?$" }
    titles:
      from:
        - { path: "^/journals/(?<title_key>[^/]+)" }
        - { doi: '^10\.3389/(?<title_key>[a-z]+)\.\d{4}\.' }
    examples:
      - url: "https://www.frontiersin.org/journals/ecology/articles/10.3389/fevo.2031.00042/pdf"
        action: download
        item_id: "10.3389/fevo.2031.00042"
        doi: "10.3389/fevo.2031.00042"
      - url: "https://www.frontiersin.org/articles/10.3389/fevo.2031.00042/full"
        action: view
        item_id: "10.3389/fevo.2031.00042"
        doi: "10.3389/fevo.2031.00042"
      - { url: "https://www.frontiersin.org/research-topics/420042/life-in-peat-bogs" }
      - { url: "https://www.frontiersin.org/journals/peat-science", title_key: "peat-science" }
      - url: "https://www.frontiersin.org/articles/10.3389/fpeat.2031.00042/full"
        action: view
        item_id: "10.3389/fpeat.2031.00042"
        doi: "10.3389/fpeat.2031.00042"
        title_key: "fpeat"
  - name: Geofacets
    domains: [geofacets.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/article/[^/]+/content/(?<item>[^/]+)$" }
      - { action: download, path: '^/(swf\.jsp|\w+download)$', item: [mapid, pii] }
    titles:
      from:
        - { path: '^/article/S(?<issn>\d{7}[\dx])' }
    examples:
      - { url: "https://www.geofacets.com/article/S0042/content/S0042_2", action: view, item_id: S0042_2 }
      - { url: "https://www.geofacets.com/figuredownload?mapid=S0042_2", action: download, item_id: S0042_2 }
      - url: "https://www.geofacets.com/article/S1234567931003496/content/S1234567931003496_2"
        action: view
        item_id: "S1234567931003496_2"
        issn: 1234-5679
  - name: Hindawi
    domains: [hindawi.com]
    uses: [Generic]
    rules:
      - { action: download, path: '^/journals/(?<item>[^/]+/\d{4}/\d+)\.(pdf|epub)$' }
      - { action: landing, path: '^/journals/(?<item>[^/]+/\d{4}/\d+)/(abs|ref)/?$' }
      - { action: view, path: '^/journals/(?<item>[^/]+/\d{4}/\d+)(/|\.xml)?$' }
      - { action: search, path: '^/search/all/(?<text>[^/]+)(/page/\d+)?/?$' }
    titles:
      from:
        - { path: "^/journals/(?<title_key>[a-z]+)(/|$)" }
    examples:
      - url: "https://downloads.hindawi.com/journals/moss/2031/420042.pdf"
        action: download
        item_id: "moss/2031/420042"
      - { url: "https://www.hindawi.com/journals/moss/2031/420042/abs/", action: landing, item_id: "moss/2031/420042" }
      - { url: "https://www.hindawi.com/journals/moss/2031/420042/", action: view, item_id: "moss/2031/420042" }
      - { url: "https://www.hindawi.com/search/all/peat/", action: search, search_text: peat }
      - url: "https://www.hindawi.com/journals/peat/2031/5582774/"
        action: view
        item_id: "peat/2031/5582774"
        title_key: "peat"
  - name: Mathematical Sciences Publishers
    domains: [msp.org]
    uses: [Generic]
    rules:
      - action: download
        path: '^/(?<journal>[a-z]+)/(?<issue>\d{4}/[\d-]+)/[^/]+-(?<paper>p\d+)(-[a-z])?\.pdf$'
        item: "{journal}/{issue}/{paper}"
      - { action: landing, path: '^/(?<item>[a-z]+/\d{4}/[\d-]+/p\d+)\.xhtml$' }
    examples:
      - { url: "https://msp.org/agt/2031/31-2/agt-v31-n2-p04-s.pdf", action: download, item_id: "agt/2031/31-2/p04" }
      - { url: "https://msp.org/agt/2031/31-2/p04.xhtml", action: landing, item_id: "agt/2031/31-2/p04" }
  - name: Reaxys
    vendors: [Elsevier]
    domains: [reaxys.com]
    uses: [Generic]
    rules:
      # A report of substances' or reactions' data is what Reaxys delivers.
      - { action: download, path: '^/reaxys/printing/(?<item>[^/]+)\.(pdf|xlsx?|docx?|xml|zip|txt|sdf|rdf)$' }
      - { action: download, path: "^/services/(print|export)/download$", item: jobId }
    examples:
      - { url: "https://www.reaxys.com/reaxys/printing/report_42.xls", action: download, item_id: report_42 }
      - { url: "https://www.reaxys.com/services/print/download?jobId=42", action: download, item_id: "42" }
  - name: Scientific.Net
    domains: [scientific.net]
    uses: [Generic]
    rules:
      - { action: download, path: '^/(?<item>[a-z]{2,8}\.[\d-]+\.-?\d+)\.pdf$' }
      - { action: landing, path: '^/(?<item>[a-z]{2,8}\.[\d-]+\.-?\d+)$' }
    examples:
      - { url: "https://www.scientific.net/KEM.942.17.pdf", action: download, item_id: KEM.942.17 }
      - { url: "https://www.scientific.net/KEM.942.17", action: landing, item_id: KEM.942.17 }
  - name: Scientific American
    domains: [scientificamerican.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/(article|video|podcast/episode)/(?<item>[^/]+)/?$" }
      - { action: view, path: "^/(espanol|arabic)/([a-z-]+/){1,2}(?<item>[^/]+-[^/]+-[^/]+)/?$" }
      - { action: view, path: "^/[^/]+/(?<item>[^/]+-[^/]+-[^/]+)/?$", host: '^blogs\.' }
    examples:
      - { url: "https://www.scientificamerican.com/article/why-bogs-burn/", action: view, item_id: why-bogs-burn }
      - url: "https://www.scientificamerican.com/espanol/noticias/arden-las-turberas/"
        action: view
        item_id: arden-las-turberas
      - url: "https://blogs.scientificamerican.com/observations/why-bogs-burn/"
        action: view
        item_id: why-bogs-burn
  - name: SpringerMaterials
    hosts: [materials.springer.com]
    domains: [springermaterials.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/[a-z-]+/([a-z-]+/)?docs/(?<item>[^/]+)$" }
      - { action: download, path: "^/download/([a-z-]+/){0,3}(?<item>[a-z]+_[^/]+)(/[a-z]+)?$" }
      - { action: search, path: "^/(search|textsearch)/?$", text: searchTerm }
    titles:
      from:
        - { path: '/sm_[a-z]+_(?<isbn>97[89](-?\d){10})_' }
    examples:
      - url: "https://materials.springer.com/isp/crystallographic/docs/sd_0000042"
        action: view
        item_id: sd_0000042
      - { url: "https://materials.springer.com/download/pdf/sm_lbs_42", action: download, item_id: sm_lbs_42 }
      - { url: "https://materials.springer.com/search?searchTerm=zinc", action: search, search_text: zinc }
      - url: "https://materials.springer.com/lb/docs/sm_lbs_978-0-12-000000-5_199"
        action: view
        item_id: "sm_lbs_978-0-12-000000-5_199"
        isbn: "9780120000005"
  - name: Springer Nature Experiments
    hosts: [experiments.springernature.com]
    domains: [springerprotocols.com]
    uses: [Generic]
    rules:
      - { action: download, path: '^/Pdf/doi/(?<doi>10\.\d+/.+)$' }
      - { action: view, path: '^/Full/doi/(?<doi>10\.\d+/.+)$' }
    examples:
      - url: "https://www.springerprotocols.com/Pdf/doi/10.1007/978-0-00-000042-2_4"
        action: download
        item_id: "10.1007/978-0-00-000042-2_4"
        doi: "10.1007/978-0-00-000042-2_4"
      - url: "https://www.springerprotocols.com/Full/doi/10.1007/978-0-00-000042-2_4"
        action: view
        item_id: "10.1007/978-0-00-000042-2_4"
        doi: "10.1007/978-0-00-000042-2_4"
  - name: zbMATH
    domains: [zbmath.org, zentralblatt-math.org]
    index: true
    uses: [Generic]
    rules:
      - { action: landing, path: "^/$", query: { q: '^an:\s*(?<item>[\d.]+)$' } }
      - { action: landing, path: '^/((xml|pdf)/)?(?<item>\d{7,8}|\d{4}\.\d{5})(\.xml|\.pdf)?$' }
      - action: search
        path: "^/((authors|journals|serials|classification|software|formulae)/?)?$"
        query: { q: "." }
        text: q
    examples:
      - { url: "https://zbmath.org/?q=an:0942.00042", action: landing, item_id: "0942.00042" }
      - { url: "https://zbmath.org/0942.00042", action: landing, item_id: "0942.00042" }
      - { url: "https://zbmath.org/authors/?q=noether", action: search, search_text: noether }
