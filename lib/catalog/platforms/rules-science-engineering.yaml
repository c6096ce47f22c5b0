# Engineering and standards.
databases:
  - name: AccessEngineering
    vendors: [McGraw Hill]
    domains: [accessengineeringlibrary.com]
    uses: [Generic]
    rules:
      - action: view
        path: '^/content/book/(?<book>\w+)/(toc-)?(chapter|front-matter|back-matter|part)/(?<part>[^/.]+)(/section/[^/]+)?$'
        item: "{book}/{part}"
      - { action: none, path: '^/content/book/\w+/?$' }
      - { action: view, path: "^/content/(video|calculator|tutorial|case-study)/(?<item>[^/.]+)$" }
    examples:
      - url: "https://www.accessengineeringlibrary.com/content/book/9780000000422/toc-chapter/chapter4/section/section1"
        action: view
        item_id: "9780000000422/chapter4"
      - { url: "https://www.accessengineeringlibrary.com/content/book/9780000000422" }
      - { url: "https://www.accessengineeringlibrary.com/content/video/V4200", action: view, item_id: V4200 }
  - name: Engineering Village
    aliases: [Compendex, Ei Compendex, Ei Village]
    vendors: [Elsevier]
    domains: [engineeringvillage.com, engineeringvillage2.org, engineeringvillage2.com]
    index: true
    uses: [Generic]
    rules:
      - action: landing
        path: '^/(search/doc/(abstract|detailed)\.url|app/doc/?|blog/document\.url|share/document\.url)$'
        item: [docid, mid]
      - action: search
        path: '^/(search/(results/)?(quick|expert|thesaurus|thes)\.url|app/search/[a-z]+/?)$'
        text: searchWord1
    examples:
      - { url: "https://www.engineeringvillage.com/app/doc/?docid=cpx_42", action: landing, item_id: cpx_42 }
      - url: "https://www.engineeringvillage.com/search/quick.url?searchWord1=weirs"
        action: search
        search_text: weirs
  - name: IET Digital Library
    aliases: [IET]
    domains: [ietdl.org]
    hosts: [digital-library.theiet.org]
    uses: [Ingenta Edify, Atypon, Generic]
  - name: SAE Mobilus
    aliases: [SAE, SAE International, SAE Technical Papers]
    hosts: [saemobilus.sae.org, digitallibrary.sae.org]
    uses: [Generic]
    rules:
      - { action: download, path: "^/download/?$", query: { prodCode: "." }, item: prodCode }
      - { action: none, path: '^/content/V\d+-\w+/?$' }
      - { action: landing, path: '^/(content|papers|articles|standards|reports|books)/(?<item>[^/]*\d[^/]*)/?$' }
    examples:
      - url: "https://saemobilus.sae.org/download/?method=downloadDocument&prodCode=2031-01-0042"
        action: download
        item_id: "2031-01-0042"
      - { url: "https://saemobilus.sae.org/content/V942-2/" }
      - { url: "https://saemobilus.sae.org/content/2031-01-0042/", action: landing, item_id: "2031-01-0042" }
  - name: Techstreet Enterprise
    hosts: [subscriptions.techstreet.com]
    uses: [Generic]
    rules:
      - { action: download, path: '^/downloads/create/(?<item>\d+)(/[^/]*)?$' }
      - { action: search, path: '^/searches(/\d+)?/?$' }
    examples:
      - { url: "https://subscriptions.techstreet.com/downloads/create/4200/Z42.pdf", action: download, item_id: "4200" }
      - { url: "https://subscriptions.techstreet.com/searches/4200", action: search }
  - name: AFNOR COBAZ
    hosts: [cobaz.afnor.org, sagaweb.afnor.org]
    uses: [Generic]
    rules:
      - { action: landing, path: "^/notice/[^/]+/[^/]+/(?<item>[^/]+)/?$" }
      - { action: search, path: "^/recherche-(resultat|avancee)/?$" }
      - { action: download, path: '^/[a-z-]+/[a-z]+/Consultation/Pdf/(?<item>\d+)/?$' }
      - { action: view, path: '^/[a-z-]+/[a-z]+/Consultation/(Xml|Html)/(?<item>\d+)/?$' }
      - { action: landing, path: '^/[a-z-]+/[a-z]+/Consultation/Notice/(?<item>\d+)/?$' }
    examples:
      - { url: "https://cobaz.afnor.org/notice/norme/nf-x42/FA000042", action: landing, item_id: FA000042 }
      - { url: "https://cobaz.afnor.org/recherche-resultat?rechercheID=42&_=1", action: search }
      - { url: "https://sagaweb.afnor.org/fr-FR/sw/Consultation/Pdf/4200/", action: download, item_id: "4200" }
      - { url: "https://sagaweb.afnor.org/fr-FR/sw/Consultation/Xml/4200/", action: view, item_id: "4200" }
      - { url: "https://sagaweb.afnor.org/fr-FR/sw/Consultation/Notice/4200/", action: landing, item_id: "4200" }
  - name: "Techniques de l'Ingénieur"
    domains: [techniques-ingenieur.fr]
    uses: [Generic]
    rules:
      - { action: download, path: '^/(res/pdf|base-documentaire|fiche-pratique)/.+[/-](?<item>[a-z]{0,4}\d+)\.pdf$' }
      - { action: download, path: "^/confirm-download/?$", item: wpId }
      - action: view
        path: '^/(base-documentaire|fiche-pratique)/[^/]+/[^/]+/[^/]+-(?<item>[a-z]{0,4}\d+)(/[^/.]+(\.html)?)?/?$'
      - { action: view, path: '^/actualite/(articles/)?[^/]+[-_](?<item>\d{4,7})/?$' }
    examples:
      - url: "https://www.techniques-ingenieur.fr/fiche-pratique/eau-th9/digues-dt42/curer-un-canal-0042/0042.pdf"
        action: download
        item_id: "0042"
      - url: "https://www.techniques-ingenieur.fr/confirm-download/?wpId=whitepaper42"
        action: download
        item_id: whitepaper42
      - url: "https://www.techniques-ingenieur.fr/base-documentaire/eau-th9/digues-42000042/curage-c4200/"
        action: view
        item_id: c4200
      - url: "https://www.techniques-ingenieur.fr/actualite/articles/digues-en-terre-42004/"
        action: view
        item_id: "42004"
  - name: Kheox
    domains: [kheox.fr]
    uses: [Generic]
    rules:
      - { action: view, path: '^/[a-z]+/document/[^/]+/(?<item>[^/]+)(/\d+)?/?$' }
    examples:
      - { url: "https://www.kheox.fr/bt/document/TO/ABC42/1", action: view, item_id: ABC42 }
  - name: "Batipédia"
    domains: [batipedia.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/document/[a-z]+/(?<item>[^/]+)\.html$' }
      - { action: search, path: '^/recherche\w*\.html$', text: options.query }
    examples:
      - { url: "https://www.batipedia.com/document/texte/ABCD-4.html", action: view, item_id: ABCD-4 }
      - url: "https://www.batipedia.com/rechercheREEF.html?options.query=toiture"
        action: search
        search_text: toiture
