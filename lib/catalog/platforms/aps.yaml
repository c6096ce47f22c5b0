name: American Physical Society
aliases: [APS, APS-ALL, Physical Review, Physical Review Letters, PROLA, Physical Review Journals]
domains: [aps.org, physicalreview.org]
ids:
  case: lower
  # The older hosts named an article by journal, volume, issue and page, from which its DOI follows.
  rewrite:
    - { from: '^prl/v(?<v>\d+)/i\d+/[ep](?<p>[a-z]?\d+)(_1)?$', to: "10.1103/physrevlett.{v}.{p}" }
    - { from: '^pr(?<s>[a-ex]|stab|stper)/v(?<v>\d+)/i\d+/[ep](?<p>[a-z]?\d+)(_1)?$', to: "10.1103/physrev{s}.{v}.{p}" }
    - { from: '^pr/v(?<v>\d+)/i[^/]+/[ep](?<p>[a-z]?\d+)(_1)?$', to: "10.1103/physrev.{v}.{p}" }
    - { from: '^rmp/v(?<v>\d+)/i\d+/[ep](?<p>[a-z]?\d+)(_1)?$', to: "10.1103/revmodphys.{v}.{p}" }
    - { from: '^v(?<v>\d+)/(?<p>s?\d+)$', to: "10.1103/physics.{v}.{p}" }
  dois:
    - { from: '^(?<doi>10\.1103/.+)$', to: "{doi}" }
rules:
  - action: landing
    path: '^/([a-z]+/)?(abstract|accepted|cited-by|references|supplemental)/(?<doi>10\.\d+/[^/]+)/?$'
  - { action: download, path: '^/([a-z]+/)?(pdf|accepted-manuscript)/(?<doi>10\.\d+/[^/]+)/?$' }
  - { action: view, path: '^/[a-z]+/(article|fulltext|html)/(?<doi>10\.\d+/[^/]+)(/section/fulltext|/fulltext)?/?$' }
  - { action: download, path: '^/([a-z]+/)?supplemental/(?<doi>10\.\d+/[^/]+)/.+\.pdf$' }
  - action: search
    path: "^/([a-z]+/)?search(/results|/query|/field/[a-z]+/[^/]+)?/?$"
    query: '(^|&)clauses=[^&]{0,200}?"value":"(?<text>[^"]+)"'
  - action: search
    path: "^/([a-z]+/)?search(/results|/query|/field/[a-z]+/(?<text>[^/]+))?/?$"
    text: [q, query, "{text}"]
  - { action: landing, path: '^/doi/(?<doi>10\.\d+/[^/]+)$' }
  - { action: landing, path: "^/[a-z]+/accepted/(?<item>[0-9a-z]{20,})$" }

  # The magazine Physics.
  - { action: view, host: '^physics\.', path: '^/articles/(?<item>v\d+/s?\d+)/?$' }
  - { action: view, path: '^/(synopsis-for|viewpoint-for|focus-for)/(?<doi>10\.\d+/[^/]+)$' }
  - { action: download, path: '^/featured-article-pdf/(?<doi>10\.\d+/[^/]+)$' }

  # A host for each journal, until 2014.
  - { action: landing, path: '^/abstract/(?<item>[a-z]+/v\d+/i[^/]+/[ep][^/]+)$' }
  - { action: download, path: '^/pdf/(?<item>[a-z]+/v\d+/i[^/]+/[ep][^/]+)$' }
  - { action: none, path: '^/[a-z]+/article/(?<doi>10\.\d+/[^/]+)/(figures|tables)/', item: [] }
titles:
  from:
    - { doi: '^10\.1103/(?<title_key>[a-z]+)\.\d' }
    - { host: '^(journals|prola|pr[a-z]|rmp)\.', path: "^/(abstract/|pdf/)?(?<title_key>pr[a-z]*|rmp)(/|$)" }
  keys:
    physrev: pr
    physreva: pra
    physrevb: prb
    physrevc: prc
    physrevd: prd
    physreve: pre
    physrevlett: prl
    physrevx: prx
    revmodphys: rmp
    physrevaccelbeams: prab
    physrevstab: prab
    physrevapplied: prapplied
    physrevfluids: prfluids
    physrevmaterials: prmaterials
    physrevphyseducres: prper
    physrevstper: prper
    physrevresearch: prresearch
examples:
  - {
      url: "https://journals.aps.org/prb/article/10.1103/PhysRevB.1.000042/figures/1/medium",
      doi: 10.1103/physrevb.1.000042,
    }
  - url: "https://journals.aps.org/prb/abstract/10.1103/PhysRevB.999.045042"
    action: landing
    item_id: "10.1103/physrevb.999.045042"
    doi: "10.1103/physrevb.999.045042"
  - url: "https://journals.aps.org/prb/pdf/10.1103/PhysRevB.999.045042"
    action: download
    item_id: "10.1103/physrevb.999.045042"
    doi: "10.1103/physrevb.999.045042"
  - url: "https://physics.aps.org/articles/pdf/10.1103/Physics.99.42"
    action: download
    item_id: "10.1103/physics.99.42"
    doi: "10.1103/physics.99.42"
  - url: "https://journals.aps.org/prb/article/10.1103/PhysRevB.999.045042/section/fulltext"
    action: view
    item_id: "10.1103/physrevb.999.045042"
    doi: "10.1103/physrevb.999.045042"
  - url: "https://journals.aps.org/prb/supplemental/10.1103/PhysRevB.999.045042/notes.pdf"
    action: download
    item_id: "10.1103/physrevb.999.045042"
    doi: "10.1103/physrevb.999.045042"
  - url: "https://journals.aps.org/search/results?clauses=%5B%7B%22field%22:%22all%22,%22value%22:%22spin+ice%22%7D%5D"
    action: search
    search_text: "spin ice"
  - { url: "https://journals.aps.org/search?q=spin+ice", action: search, search_text: "spin ice" }
  - url: "https://link.aps.org/doi/10.1103/PhysRevB.999.045042"
    action: landing
    item_id: "10.1103/physrevb.999.045042"
    doi: "10.1103/physrevb.999.045042"
  - url: "https://journals.aps.org/prb/accepted/0a0b0c0d0e0f0a0b0c0d0e0f"
    action: landing
    item_id: "0a0b0c0d0e0f0a0b0c0d0e0f"
  - url: "https://physics.aps.org/articles/v99/42"
    action: view
    item_id: "10.1103/physics.99.42"
    doi: "10.1103/physics.99.42"
  - url: "https://physics.aps.org/synopsis-for/10.1103/PhysRevB.999.045042"
    action: view
    item_id: "10.1103/physrevb.999.045042"
    doi: "10.1103/physrevb.999.045042"
  - url: "https://physics.aps.org/featured-article-pdf/10.1103/PhysRevB.999.045042"
    action: download
    item_id: "10.1103/physrevb.999.045042"
    doi: "10.1103/physrevb.999.045042"
  - url: "http://prl.aps.org/abstract/PRL/v999/i4/e045042"
    action: landing
    item_id: "10.1103/physrevlett.999.045042"
    doi: "10.1103/physrevlett.999.045042"
  - url: "http://prb.aps.org/pdf/PRB/v999/i4/p1042_1"
    action: download
    item_id: "10.1103/physrevb.999.1042"
    doi: "10.1103/physrevb.999.1042"
  - { url: "https://journals.aps.org/prb/issues/999/4" }
  - { url: "https://journals.aps.org/prb/recent" }
  - { url: "https://journals.aps.org/prb/export/10.1103/PhysRevB.999.045042" }
  - { url: "http://prl.aps.org/toc/PRL/v999/i4" }
  - url: "https://link.aps.org/doi/10.1103/PhysRevLett.999.012001"
    action: landing
    item_id: "10.1103/physrevlett.999.012001"
    doi: "10.1103/physrevlett.999.012001"
    title_key: "prl"
  - { url: "https://journals.aps.org/pra/issues/91/1", title_key: "pra" }
