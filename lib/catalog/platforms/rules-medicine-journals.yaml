# Medical journals and their indexes.
databases:
  - name: EM-consulte and EM Premium
    domains: [em-consulte.com, em-premium.com]
    uses: [Generic]
    rules:
      - { action: download, path: '^/showarticlefile/(?<item>\d+)/[^/]+\.pdf$' }
      - { action: landing, path: '^/([a-z]{2}/)?article/(?<item>\d+)/(resume|references|iconosup|figures)(/|$)' }
      - { action: view, path: '^/([a-z]{2}/)?article/(?<item>\d+)' }
    titles:
      from:
        - { path: "^/revue/(?<title_key>[a-z0-9]+)(/|$)" }
    examples:
      - { url: "https://www.em-premium.com/showarticlefile/4711/main.pdf", action: download, item_id: "4711" }
      - { url: "https://www.em-premium.com/article/4711/resume/ague", action: landing, item_id: "4711" }
      - { url: "https://www.em-premium.com/article/4711/ague", action: view, item_id: "4711" }
      - { url: "https://www.em-premium.com/revue/marees", title_key: "marees" }
  - name: John Libbey Eurotext
    domains: [jle.com]
    uses: [Generic]
    rules:
      - { action: download, path: '/e-docs/[^/]*_(?<item>\d+)/article\.phtml$', query: { tab: "^download$" } }
      - { action: view, path: '/e-docs/[^/]*_(?<item>\d+)/article\.phtml$', query: { tab: "^texte$" } }
      - { action: landing, path: '/e-docs/[^/]*_(?<item>\d+)/[a-z]+\.phtml$' }
    titles:
      from:
        - { path: "^/[a-z]{2}/revues/(?<title_key>[a-z]+)/" }
    examples:
      - {
          url: "https://www.jle.com/fr/revues/abc/e-docs/paludisme_4711/article.phtml?tab=download",
          action: download,
          item_id: "4711",
        }
      - {
          url: "https://www.jle.com/fr/revues/abc/e-docs/paludisme_4711/article.phtml?tab=texte",
          action: view,
          item_id: "4711",
        }
      - {
          url: "https://www.jle.com/fr/revues/abc/e-docs/paludisme_4711/article.phtml",
          action: landing,
          item_id: "4711",
        }
      - { url: "https://www.jle.com/fr/revues/mar/sommaire.phtml", title_key: "mar" }
  - name: Minerva Medica
    domains: [minervamedica.it]
    uses: [Generic]
    rules:
      - { action: landing, path: '/(article|articolo)\.php$', item: cod }
      - { action: download, path: '^/[a-z]{2}/(getfreepdf|getpdf)/.+/(?<item>[^/]+)\.pdf$' }
    examples:
      - {
          url: "https://www.minervamedica.it/it/riviste/ague/articolo.php?cod=R01Y2031N04A0042",
          action: landing,
          item_id: R01Y2031N04A0042,
        }
      - {
          url: "https://www.minervamedica.it/en/getfreepdf/aB/R01Y2031N04A0042.pdf",
          action: download,
          item_id: R01Y2031N04A0042,
        }
  - name: Quintessence Journals
    domains: [{ domain: quintpub.com, path: ^/journals/ }]
    uses: [Generic]
    rules:
      - { action: download, path: '^/journals/[^/]+/fulltext\.php$', item: article_id }
      - { action: landing, path: '^/journals/[^/]+/abstract\.php$', item: article_id }
    examples:
      - { url: "https://www.quintpub.com/journals/abc/fulltext.php?article_id=4711", action: download, item_id: "4711" }
      - { url: "https://www.quintpub.com/journals/abc/abstract.php?article_id=4711", action: landing, item_id: "4711" }
  - name: Faculty Opinions
    domains: [facultyopinions.com, f1000.com]
    hosts: [connect.h1.co]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(prime|article)/(?<item>\d+)$' }
      - { action: landing, path: '^/prime/interaction/openarticle/(?<item>\d+)$' }
      - { action: view, path: '^/prime/(?<item>reports/[a-z]/\d+/\d+)/?$' }
    examples:
      - { url: "https://f1000.com/prime/4711", action: view, item_id: "4711" }
      - { url: "https://f1000.com/prime/interaction/openarticle/4711", action: landing, item_id: "4711" }
      - { url: "https://f1000.com/prime/reports/b/4/42", action: view, item_id: reports/b/4/42 }
  - name: F1000Research
    domains: [f1000research.com]
    uses: [Generic]
    rules:
      - { action: download, path: '^/articles/(?<item>\d+-\d+)(/v\d+)?/pdf$' }
      - { action: view, path: '^/articles/(?<item>\d+-\d+)(/v\d+)?/?$' }
      - { action: view, path: '^/(?<item>(posters|slides|documents)/\d+-\d+)/?$' }
    examples:
      - { url: "https://f1000research.com/articles/31-42/v2/pdf", action: download, item_id: "31-42" }
      - { url: "https://f1000research.com/articles/31-42/v2", action: view, item_id: "31-42" }
      - { url: "https://f1000research.com/posters/31-42", action: view, item_id: posters/31-42 }
  - name: Ichushi-Web
    hosts: [search.jamas.or.jp, login.jamas.or.jp]
    index: true
    uses: [Generic]
    rules:
      # The number in the path is a place in the list of results, and names no record.
      - { action: landing, path: "^/search/do/detail/" }
      - { action: landing, path: '^/link/ui/(?<item>\w+)' }
    examples:
      - { url: "https://search.jamas.or.jp/search/do/detail/sidx/4", action: landing }
      - { url: "https://search.jamas.or.jp/link/ui/2031004711", action: landing, item_id: "2031004711" }
  - name: Medical Online
    domains: [medicalonline.jp]
    uses: [Generic]
    rules:
      - { action: none, path: "/archive/(search|select)$" }
      - { action: download, path: "/(journal|archive)/download$", item: GoodsID }
      - { action: landing, path: "/journal/abstract$", item: GoodsID }
      - { action: search, path: "^/(library|index)/search(/result)?$", text: [query, criteria] }
    examples:
      - { url: "https://mol.medicalonline.jp/archive/search?jo=ab1marsh&ye=2031" }
      - {
          url: "https://mol.medicalonline.jp/library/journal/download?GoodsID=ab1marsh/2031/000402/001",
          action: download,
          item_id: ab1marsh/2031/000402/001,
        }
      - {
          url: "https://mol.medicalonline.jp/library/journal/abstract?GoodsID=ab1marsh/2031/000402/001",
          action: landing,
          item_id: ab1marsh/2031/000402/001,
        }
      - { url: "https://mol.medicalonline.jp/index/search?criteria=ague", action: search, search_text: ague }
