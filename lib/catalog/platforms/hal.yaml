name: HAL
domains: [archives-ouvertes.fr, hal.science]
hosts: [hal.inria.fr]
rules:
  # A collection's code may come first.
  - { action: landing, path: '^/([\w-]+/)?(?<item>[a-z_]+-\d{8})(v\d+)?(/(en|fr))?/?$' }
  - { action: download, path: '^/([\w-]+/)?(?<item>[a-z_]+-\d{8})(v\d+)?/(document|file/[^/]+\.pdf)$' }
  - { action: search, path: '^/([\w-]+/)?search/index(/.*)?$', text: q }
  # The older site's long forms give their parameters in the path or in the query. A docid is not the deposit's id.
  - { action: landing, path: '^/([\w-]+/)?view/index/(identifiant|docid)/(?<item>[a-z_]+-\d+|\d+)(v\d+)?(/|$)' }
  - { action: landing, path: '^/([\w-]+/)?view/index/?$', query: '(^|&)(identifiant|docid)=(?<item>[a-z_]+-\d+|\d+)' }
  - { action: download, path: '^/([\w-]+/)?file/index/(identifiant|docid)/(?<item>[a-z_]+-\d+|\d+)(v\d+)?(/|$)' }
  - { action: download, path: '^/([\w-]+/)?file/index/?$', query: '(^|&)(identifiant|docid)=(?<item>[a-z_]+-\d+|\d+)' }
  - { action: download, path: '^/docs/(?<item>\d\d/\d\d/\d\d/\d\d)/PDF/[^/]+$' }
  - { action: view, path: '^/([\w-]+/)?(?<item>[a-z_]+-\d{8})(v\d+)?/(video|audio|image)$' }
examples:
  - { url: "https://hal.science/hal-99000042v2", action: landing, item_id: "hal-99000042" }
  - { url: "https://theses.hal.science/tel-99000042/document", action: download, item_id: "tel-99000042" }
  - { url: "https://hal.science/search/index/?q=tourbe", action: search, search_text: "tourbe" }
  - { url: "https://hal.science/hal-99000042v2/bibtex" }
  - { url: "https://hal.science/MOSS/hal-99000042/", action: landing, item_id: "hal-99000042" }
  - { url: "https://hal.science/view/index/identifiant/hal-99000042v2", action: landing, item_id: "hal-99000042" }
  - { url: "https://hal.science/MOSS/view/index?docid=42", action: landing, item_id: "42" }
  - { url: "https://hal.science/file/index/docid/42/filename/tourbe.pdf", action: download, item_id: "42" }
  - { url: "https://hal.science/file/index?identifiant=hal-99000042v2", action: download, item_id: "hal-99000042" }
  - { url: "https://hal.archives-ouvertes.fr/docs/00/00/00/42/PDF/tourbe.pdf", action: download, item_id: 00/00/00/42 }
  - { url: "https://hal.science/hal-99000042/video", action: view, item_id: "hal-99000042" }
