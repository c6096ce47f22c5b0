# E-books and libraries of documents.
databases:
  - { name: 4 Canoes, domains: [4canoes.com] }
  - name: ALKEM Digital Library
    domains: [alkemlibrary.com]
    uses: Generic
    rules:
      - { action: view, path: '^/(index\.php)?$', query: { view: "^article$", id: '\d' }, item: id }
    examples:
      - url: "https://www.alkemlibrary.com/index.php?option=com_content&view=article&id=42"
        action: view
        item_id: "42"
  - name: iG Library
    aliases: [iG Publishing]
    domains: [igpublish.com]
    uses: Generic
    rules:
      - { action: download, path: '^/iglibrary/(export|download)/\w+/(?<item>\w+)\.(pdf|epub)$' }
      - { action: view, path: '^/iglibrary/(read|reader|viewer)/(?<item>[a-z]+\d+)(\.html|/\d+)?$' }
      - { action: landing, path: '^/iglibrary/(search|obj)/(?<item>[a-z]+\d{5,9})(\.html)?$' }
    examples:
      - url: "https://portal.igpublish.com/iglibrary/export/book/ABCB0000042.pdf"
        action: download
        item_id: ABCB0000042
      - { url: "https://portal.igpublish.com/iglibrary/reader/ABCB0000042/1", action: view, item_id: ABCB0000042 }
      - url: "https://portal.igpublish.com/iglibrary/search/ABCB0000042.html"
        action: landing
        item_id: ABCB0000042
  - { name: Chinamaxx, domains: [chinamaxx.net] }
  - { name: University of Michigan Digital Collections, hosts: [quod.lib.umich.edu] }
  - name: HyRead ebook
    hosts: [ebook.hyread.com.tw, "*.ebook.hyread.com.tw"]
    uses: Generic
    rules:
      - { action: landing, path: '/bookDetail\.jsp$', item: id }
    examples:
      - { url: "https://ebook.hyread.com.tw/bookDetail.jsp?id=42", action: landing, item_id: "42" }
  - name: HyRead Journal
    domains: [hyread.com.tw]
    uses: Generic
    rules:
      - { action: none, path: '/search_detail_journal\.jsp$' }
      - { action: landing, path: '/search_detail(_new)?\.jsp$', item: sysid }
    examples:
      - { url: "https://www.hyread.com.tw/hyreadnew/search_detail_journal.jsp?sysid=42" }
      - { url: "https://www.hyread.com.tw/hyreadnew/search_detail_new.jsp?sysid=42", action: landing, item_id: "42" }
  - name: Biblioteca Duoc UC
    hosts: [biblioteca.duoc.cl]
    uses: Generic
    rules:
      - { action: view, path: '^/bdigital/elibros/(?<item>[^/]+)(/\d+)?/(index\.html)?$' }
    examples:
      - { url: "https://biblioteca.duoc.cl/bdigital/elibros/a42-Turba/7/", action: view, item_id: a42-Turba }
  - name: Archives ouvertes de l'Université d'Angers
    hosts: [ao.univ-angers.fr, okina.univ-angers.fr]
    uses: Generic
    rules:
      - { action: landing, path: '^/publications/(?<item>ua\d+)/?$' }
    examples:
      - { url: "https://ao.univ-angers.fr/publications/ua42", action: landing, item_id: ua42 }
  - { name: Docnum (Université de Lorraine), hosts: [docnum.univ-lorraine.fr] }
  - name: OATAO
    aliases: [Open Archive Toulouse Archive Ouverte]
    hosts: [oatao.univ-toulouse.fr]
    uses: Generic
    rules:
      - { action: download, path: '^/(id/eprint/)?(?<item>\d+)/\d+/[^/]+\.pdf$' }
      - { action: landing, path: '^/(id/eprint/)?(?<item>\d+)/?$' }
      - { action: none, path: "^/view/" }
    examples:
      - { url: "https://oatao.univ-toulouse.fr/42/1/tourbe.pdf", action: download, item_id: "42" }
      - { url: "https://oatao.univ-toulouse.fr/42/", action: landing, item_id: "42" }
      - { url: "https://oatao.univ-toulouse.fr/view/year/2031.html" }
