name: Ovid
aliases:
  [OvidSP, "Journals@Ovid", "Books@Ovid", Ovid Technologies, LWW, LWW Total Access, Lippincott Williams & Wilkins]
vendors: [Wolters Kluwer, Wolters Kluwer Health]
products:
  AMED: []
  APA PsycArticles: []
  APA PsycInfo: []
  CAB Abstracts: []
  Embase: []
  Global Health: []
  JBI EBP Database: [Joanna Briggs Institute]
  MEDLINE: []
domains: [ovid.com, lww.com, lwwonline.com, ovidds.com]
hosts: [ovid.visiblebody.com, "*.wkhealth.com"]
ids: { case: lower }
rules:
  # Ovid's own interface is one script. Searches are sent by POST, and most links name a place in the results.
  # A PDF link leads to a frameset, which loads the file.
  - {
      action: download,
      path: '/ovidweb\.cgi$',
      query: '(^|&)WebLinkFrameset=.*&directlink=[^&]*(ovftpdfs|\.pdf)',
      leg: 2,
    }
  - { action: download, path: '/ovidweb\.cgi$', query: "(^|&)(PDFLink=|PDF=y)", item: AN }
  - { action: download, path: '^/ovftpdfs/.+/((?<item>\d{8}-\d{9}-\d{5})|[^/]+)\.pdf$', leg: 3 }
  - action: view
    path: '/ovidweb\.cgi$'
    query: '(^|&)(Link Set|Full Text|(FTS )?Book Reader( Content)?)=[^&]*(&Counter5=[^|&]*\|(?<item>[^|&]+))?'
  - action: landing
    path: '/ovidweb\.cgi$'
    query: '(^|&)(Complete Reference|Abstract( Reference)?)=[^&]*(&Counter5=[^|&]*\|(?<item>[^|&]+))?'
  - { action: view, path: '/ovidweb\.cgi$', query: { PAGE: "^(fulltext|booktext)$" }, item: AN }
  - { action: landing, path: '/ovidweb\.cgi$', query: { PAGE: "^(reference|abstract)$" }, item: AN }
  - { action: none, path: '/ovidweb\.cgi$', query: { PAGE: "^toc$" } }
  - action: search
    path: '/ovidweb\.cgi$'
    query: "(^|&)(Titles Display=|Main Search Page=|Search Link=|SEARCH=[^&]|PAGE=(main|titles)(&|$))"
    text: SEARCH
  - action: view
    path: '^/bookreader/Book/Chapter/(?<book>[^/]+)/([^/]+/){0,3}(?<part>[^/]+)\.x?html$'
    item: "{book}/{part}"

  # The journals' newer sites: www.ovid.com, oce.ovid.com and insights.ovid.com.
  - { action: view, path: '^/(jnls|journals)/[^/]+/fulltext/((?<doi>10\.\d+/[^~]+)|(?<item>[\d-]+))(~|$)' }
  - action: landing
    path: '^/(jnls|journals)/[^/]+/(abstract|citation)/((?<doi>10\.\d+/[^~]+)|(?<item>[\d-]+))(~|$)'
  - { action: download, path: '^/(jnls|journals)/[^/]+/pdf/((?<doi>10\.\d+/[^~]+)|(?<item>[\d-]+))(~|$)' }
  - { action: view, path: '^/article/(?<item>\d{8}-\d{9}-\d{5})/HTML/?$' }
  - { action: download, path: '^/article/(?<item>\d{8}-\d{9}-\d{5})/PDF/?$' }
  - { action: landing, host: '^(oce|insights)\.', path: '^/([^/]+/){1,8}(?<item>\d{8}-\d{9}-\d{5})/?$' }
  - { action: landing, host: '^insights\.', path: "^/(crossref|pubmed)/?$", item: an }
  - { action: search, path: "^/(search|search-results|discover/results)/?$", text: [q, query] }

  # LWW journals. An article is its journal, year, issue and place.
  - action: view
    path: '^/(?<j>[^/]+)/([a-z]+/)?fulltext/(?<y>\d{4})/(?<i>\d+)/[^/]*\.(?<n>\d+)\.aspx$'
    item: "{j}/{y}/{i}/{n}"
  - action: landing
    path: '^/(?<j>[^/]+)/([a-z]+/)?(abstract|citation)/(?<y>\d{4})/(?<i>\d+)/[^/]*\.(?<n>\d+)\.aspx$'
    item: "{j}/{y}/{i}/{n}"
  - { action: view, path: '^/(?<j>[^/]+)/fulltext/publishahead/[^/]*\.(?<n>\d+)\.aspx$', item: "{j}/publishahead/{n}" }
  - action: landing
    path: '^/(?<j>[^/]+)/(abstract|citation)/publishahead/[^/]*\.(?<n>\d+)\.aspx$'
    item: "{j}/publishahead/{n}"
  # The link leads to a signed file on pdfs.journals.lww.com, which names the article another way.
  - action: download
    path: '^/([^/]+/)?_layouts/(15/)?oaks\.journals/(downloadpdf|epub)\.aspx$'
    item: an
    redirect: true
  - { action: download, host: '^pdfs\.journals\.', path: '\.(pdf|epub)$', leg: 2 }
  - { action: download, path: '^/(wolterskluwer_vitalstream_com/)?permalink/.+\.pdf$' }
  - { action: search, path: '^/([^/]+/)?pages/(results|advancedsearch)\.aspx$', text: [txtKeywords, k] }

  # Visible Body's applications.
  - { action: view, host: '^ovid\.visiblebody\.', path: '^/(?<item>[^/]+)/(([a-z_]+/)?index\.(php|html))?$' }
furtherPages:
  - { query: "(^|&)Titles Display=" }
  # The empty forms.
  - { query: "(^|&)Main Search Page=" }
  - { path: '/pages/advancedsearch\.aspx$' }
titles:
  from:
    - { host: '^journals\.lww\.com$', path: '^/(?<title_key>[a-z][\w-]*)(/|$)' }
    - { path: "^/jnls/(?<title_key>[^/]+)" }
    # An accession number starts with its journal's.
    - { item: '^(?<title_key>\d{8})-\d{9}-\d{5}$' }
    - { path: '/ovidweb\.cgi$', query: '(^|&)(SEARCH|AN)=(?<title_key>\d{8})-0{9}-' }
  keys:
    pages: null
    secure: null
examples:
  - url: "https://ovidsp.dc1.ovid.com/ovid-a/ovidweb.cgi?WebLinkFrameset=1&S=A&directlink=https%3a%2f%2fovidsp.ovid.com%2fovftpdfs%2fA%2f1.pdf"
    action: download
  - { url: "https://ovidsp.dc1.ovid.com/ovid-a/ovidweb.cgi?&S=A&PDFLink=B%7cS.sh.9%7c2", action: download }
  - url: "https://ovidsp.dc1.ovid.com/ovid-a/ovidweb.cgi?&S=A&Link+Set=S.sh.9%7c2%7csl_10&Counter5=SS_view_found_article%7c00009999-203101000-00042%7covft"
    action: view
    item_id: "00009999-203101000-00042"
  - { url: "http://ovidsp.tx.ovid.com/sp-3.8.0b/ovidweb.cgi?&S=A&Link+Set=S.sh.9%7c2%7csl_10", action: view }
  - { url: "https://ovidsp.dc1.ovid.com/ovid-a/ovidweb.cgi?&S=A&Complete+Reference=S.sh.9%7c2%7c1", action: landing }
  - url: "https://ovidsp.ovid.com/ovidweb.cgi?T=JS&PAGE=fulltext&D=ovft&AN=00009999-203101000-00042"
    action: view
    item_id: "00009999-203101000-00042"
  - url: "https://ovidsp.ovid.com/ovidweb.cgi?T=JS&PAGE=reference&D=medl&AN=99900042"
    action: landing
    item_id: "99900042"
  - { url: "https://ovidsp.ovid.com/ovidweb.cgi?T=JS&PAGE=toc&SEARCH=00009999-000000000-00000.kc" }
  - url: "https://ovidsp.ovid.com/ovidweb.cgi?T=JS&PAGE=titles&D=medl&SEARCH=gout.ti."
    action: search
    search_text: "gout.ti."
  - { url: "https://ovidsp.dc1.ovid.com/bookreader/Book/Chapter/bc_42/OEBPS/7.xhtml", action: view, item_id: "bc_42/7" }
  - url: "https://www.ovid.com/jnls/gout/fulltext/10.1097/gout.0000000000000042~diet-and-gout"
    action: view
    item_id: "10.1097/gout.0000000000000042"
    doi: "10.1097/gout.0000000000000042"
  - url: "https://www.ovid.com/jnls/gout/abstract/00009999-203101000-00042~diet-and-gout"
    action: landing
    item_id: "00009999-203101000-00042"
  - url: "https://www.ovid.com/jnls/gout/pdf/10.1097/gout.0000000000000042~diet-and-gout"
    action: download
    item_id: "10.1097/gout.0000000000000042"
    doi: "10.1097/gout.0000000000000042"
  - url: "https://oce.ovid.com/article/00009999-203101000-00042/HTML"
    action: view
    item_id: "00009999-203101000-00042"
  - url: "https://oce.ovid.com/article/00009999-203101000-00042/PDF"
    action: download
    item_id: "00009999-203101000-00042"
  - url: "https://oce.ovid.com/article/00009999-203101000-00042"
    action: landing
    item_id: "00009999-203101000-00042"
  - url: "https://insights.ovid.com/crossref?an=00009999-203101000-00042"
    action: landing
    item_id: "00009999-203101000-00042"
  - { url: "https://oce.ovid.com/search?q=gout+diet", action: search, search_text: "gout diet" }
  - url: "https://journals.lww.com/gout/Fulltext/2031/01000/Diet_and_Gout.42.aspx"
    action: view
    item_id: "gout/2031/01000/42"
  - url: "https://journals.lww.com/gout/abstract/2031/01000/diet_and_gout.42.aspx"
    action: landing
    item_id: "gout/2031/01000/42"
  - url: "https://journals.lww.com/gout/Fulltext/publishahead/Diet.99942.aspx"
    action: view
    item_id: "gout/publishahead/99942"
  - url: "https://journals.lww.com/gout/Abstract/publishahead/Diet.99942.aspx"
    action: landing
    item_id: "gout/publishahead/99942"
  - url: "https://journals.lww.com/gout/_layouts/15/oaks.journals/downloadpdf.aspx?an=00009999-203101000-00042"
    action: download
    item_id: "00009999-203101000-00042"
  - { url: "https://cdn-links.lww.com/permalink/gout/a/gout_2031_sdc1.pdf", action: download }
  - { url: "https://journals.lww.com/gout/pages/results.aspx?txtKeywords=diet", action: search, search_text: "diet" }
  - { url: "https://ovid.visiblebody.com/muscles_9/index.php", action: view, item_id: "muscles_9" }
  - { url: "https://ovidsp.dc1.ovid.com/ovid-a/ovidweb.cgi?&S=A&View+Current+Selected=1" }
  - url: "https://ovidsp.dc1.ovid.com/ovftpdfs/A/fs999/ovft/live/gv999/00009999/00009999-203101000-00042.pdf"
    action: download
    item_id: "00009999-203101000-00042"
  - { url: "https://pdfs.journals.lww.com/gout/2031/01000/Diet_and_Gout.42.pdf?token=REDACTED", action: download }
  - { url: "https://journals.lww.com/gout/toc/2031/01000" }
  - { url: "https://journals.lww.com/gout/pages/default.aspx" }
  - url: "https://journals.lww.com/peatmed/fulltext/2031/04000/bogs.7.aspx"
    action: view
    item_id: "peatmed/2031/04000/7"
    title_key: "peatmed"
  - { url: "https://www.ovid.com/jnls/peatmed", title_key: "peatmed" }
  - url: "https://oce.ovid.com/article/00009942-203104000-00007/HTML"
    action: view
    item_id: "00009942-203104000-00007"
    title_key: "00009942"
  - url: "http://gateway.ovid.com/ovidweb.cgi?T=JS&PAGE=toc&SEARCH=00009942-000000000-00000.kc"
    title_key: "00009942"
