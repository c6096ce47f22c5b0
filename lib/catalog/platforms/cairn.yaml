name: Cairn
aliases: [Cairn.info]
domains: [cairn.info, cairn-int.info, cairn-mundo.info, cairn-sciences.info]
# Cairn names an article in two ways, and neither follows from the other: by a code (MAR_012_0034) in its PDF links and
# its .php pages, and by its place (revue-marees-2011-2-page-34) elsewhere. Such an article has two item ids.
ids:
  # A book's title changes between links, and its ISBN does not.
  rewrite:
    - { from: '--(?<chapter>\d{9,12}[\dx]-page-\w+)$', to: "{chapter}" }
rules:
  # A link from outside opens a page that then loads the file.
  - { action: download, path: '^/landing_pdf\.php$', item: ID_ARTICLE }
  - { action: download, path: '^/load_pdf(_do_not_index)?\.php$', item: ID_ARTICLE, leg: 2 }
  - { action: download, path: "^/article/(?<item>[^/]+)/(pdf|epub)$" }
  - { action: view, path: '^/(article|article_p|feuilleter|page|zen)\.php$', item: ID_ARTICLE }
  - { action: landing, path: '^/resume(_p)?\.php$', item: ID_ARTICLE }
  - { action: landing, path: "^/article/(?<item>[^/]+)$", query: { tab: "^(resume|sommaire|auteurs|cites-par)" } }
  - { action: view, path: "^/article/(?<item>[^/]+)$" }
  - { action: view, path: '^/article-(?<item>[a-z0-9]+_\w+)--' }
  - { action: landing, path: '^/(abstract|resume)-(?<item>[a-z0-9]+_\w+)--' }
  - action: landing
    path: '^/(?<item>[^/]+-page-\w+)(\.htm)?$'
    query: "(^|&)(tab|contenu)=(resume|sommaire|plan|auteurs|cites-par|citepar|bibliographie)"
  - { action: view, path: '^/(?<item>[^/]+-page-[\divxlc]+[a-z]?)(\.htm)?$' }
  - { action: landing, path: '^/(?<issue>[^/]+)-p-(?<page>[\divxlc]+[a-z]?)\.htm$', item: "{issue}-page-{page}" }
  # One part of a result page, loaded when the reader unfolds it.
  - { action: none, path: '^/resultats_recherche\.php$', query: { BLOC: . } }
  - { action: search, path: '^/resultats_recherche\.php$', text: [searchTerm, larech1, word1] }
  - { action: search, path: '^/(recherche|search|recherche-avancee|recherche_avancee\.php)$', text: term }
furtherPages:
  - { query: { MOV: "^[1-9]" } }
titles:
  from:
    - { path: '^/(?<title_key>[^/]*-(?<isbn>97[89]\d{10}|\d{9}[\dx]))(-p(age)?-\w+)?(\.htm)?$' }
    - { path: '^/(?<title_key>[^/]+)-(19|20)\d\d-\w+(-\w+)?-p(age)?-\w+(\.htm)?$' }
    - { path: '^/(?<title_key>[^/]+)-(19|20)\d\d-(\d{1,3}[a-z]?|hs\w*|sup\w*)(\.htm)?$' }
    - { path: '^/(?<title_key>(revue|magazine|journal|dossiers)-[^/.]+)(\.htm)?$' }
    - { host: '^(shs|stm|droit)\.', path: "^/(?<title_key>[a-z0-9]+(-[a-z0-9]+)*-[a-z]+)$" }
    - { path: '\.php$', query: { REVUE: "^(?<name>[a-z0-9-]+)$" }, title_key: "revue-{name}" }
    # A chapter's code is its book's and a page. An article's is its journal's, an issue and a page.
    - { item: '^(?<title_key>[a-z0-9]+_[a-z0-9]+_(19|20)\d\d_\d\d)_\w+$' }
    - { item: '^(?<title_key>[a-z0-9]+(_[a-z]+\d?)?)_[a-z0-9]+_[a-z]*\d+[a-z]?$' }
    - { path: '\.php$', query: { ID_REVUE: '^(?<title_key>\w+)$' } }
examples:
  - { url: "http://www.cairn.info/load_pdf.php?ID_ARTICLE=MAR_012_0034", action: download, item_id: MAR_012_0034 }
  - { url: "https://shs.cairn.info/article/MAR_012_0034/pdf?lang=fr", action: download, item_id: MAR_012_0034 }
  - { url: "http://www.cairn.info/article.php?ID_ARTICLE=MAR_012_0034", action: view, item_id: MAR_012_0034 }
  - { url: "http://www.cairn.info/resume.php?ID_ARTICLE=MAR_012_0034", action: landing, item_id: MAR_012_0034 }
  - { url: "https://shs.cairn.info/article/MAR_012_0034?tab=resume", action: landing, item_id: MAR_012_0034 }
  - { url: "https://shs.cairn.info/article/MAR_012_0034?lang=fr", action: view, item_id: MAR_012_0034 }
  - { url: "https://www.cairn-int.info/article-E_MAR_012_0034--the-tides.htm", action: view, item_id: E_MAR_012_0034 }
  - {
      url: "https://www.cairn-int.info/abstract-E_MAR_012_0034--the-tides.htm",
      action: landing,
      item_id: E_MAR_012_0034,
    }
  - {
      url: "https://shs.cairn.info/revue-marees-2011-2-page-34?lang=fr&tab=resume",
      action: landing,
      item_id: revue-marees-2011-2-page-34,
    }
  - {
      url: "https://www.cairn.info/revue-marees-2011-2-page-34.htm",
      action: view,
      item_id: revue-marees-2011-2-page-34,
    }
  - { url: "http://www.cairn.info/revue-marees-2011-2-p-34.htm", action: landing, item_id: revue-marees-2011-2-page-34 }
  - { url: "https://www.cairn.info/les-marees--9782000000042-page-7.htm", action: view, item_id: 9782000000042-page-7 }
  - { url: "https://www.cairn.info/les-marees--9782000000042.htm" }
  - { url: "https://www.cairn.info/revue-marees-2011-2.htm" }
  - { url: "http://www.cairn.info/revue.php?ID_REVUE=MAR" }
  - { url: "http://www.cairn.info/recherche_avancee.php", action: search }
  - { url: "http://www.cairn.info/resultats_recherche.php?MOV=0&BLOC=LISTE" }
  - {
      url: "http://www.cairn.info/resultats_recherche.php?searchTerm=mar%E9es+d%27%E9quinoxe",
      action: search,
      search_text: "marées d'équinoxe",
    }
  - { url: "https://shs.cairn.info/recherche?lang=fr&term=mar%C3%A9es", action: search, search_text: marées }
  - { url: "http://www.cairn.info/accueil.php?PG=START" }
  - { url: "http://www.cairn.info/ajax/champrech.php?larech1=mar" }
  - { url: "http://www.cairn.info/landing_pdf.php?ID_ARTICLE=MAR_012_0034", action: download, item_id: "MAR_012_0034" }
  - { url: "https://www.cairn.info/publications-de-Auteur--12345.htm" }
  - url: "https://www.cairn.info/les-marees--9780120000005-page-7.htm"
    action: view
    item_id: "9780120000005-page-7"
    isbn: "9780120000005"
    title_key: "les-marees--9780120000005"
  - url: "https://www.cairn.info/revue-marees-2011-2-page-34.htm"
    action: view
    item_id: "revue-marees-2011-2-page-34"
    title_key: "revue-marees"
  - url: "https://shs.cairn.info/revue-marees-1914-1918-2011-HS1-page-34"
    action: view
    item_id: "revue-marees-1914-1918-2011-HS1-page-34"
    title_key: "revue-marees-1914-1918"
  - { url: "https://www.cairn.info/revue-marees-2011-2.htm", title_key: "revue-marees" }
  - { url: "https://shs.cairn.info/revue-marees?lang=fr", title_key: "revue-marees" }
  - { url: "http://www.cairn.info/revue-marees.htm", title_key: "revue-marees" }
  - { url: "https://shs.cairn.info/les-cahiers-des-marees?lang=fr", title_key: "les-cahiers-des-marees" }
  - url: "http://www.cairn.info/article.php?REVUE=marees&ANNEE=2011&NUMERO=2&PP=34"
    action: view
    title_key: "revue-marees"
  - url: "http://www.cairn.info/load_pdf.php?ID_ARTICLE=PUF_MAREE_2011_01_0034"
    action: download
    item_id: "PUF_MAREE_2011_01_0034"
    title_key: "puf_maree_2011_01"
  - url: "http://www.cairn.info/load_pdf.php?ID_ARTICLE=MAR_012_0034"
    action: download
    item_id: "MAR_012_0034"
    title_key: "mar"
  - { url: "http://www.cairn.info/revue.php?ID_REVUE=MAR", title_key: "mar" }
