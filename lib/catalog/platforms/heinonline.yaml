name: HeinOnline
aliases: [Hein, "HeinOnline *", William S. Hein]
domains: [heinonline.org, heinonline.com]
# A handle names a volume. An article in it is a section (div), or else the page (id) that was opened.
ids: { case: lower }
rules:
  - action: view
    path: "^/HOL/Page$"
    query: { handle: "^(?<handle>.+)$", div: '^(?<div>\d+)$' }
    item: "{handle}/{div}"
  - action: view
    path: "^/HOL/Page$"
    query: { handle: "^(?<handle>.+)$", id: '^(?<id>\d+)$' }
    item: "{handle}/p{id}"
  - { action: view, path: "^/HOL/Page$", item: handle }
  - action: search
    path: "^/HOL/(LuceneSearch|OneBoxCitation|Search|AdvancedSearch|CatalogSearch|SearchVolumeSOLR)$"
    text: [terms, cit_string, termsa, input]
  # Print only offers the formats. PrintRequest leads to the file, and may name its part of the volume another way.
  - { action: download, path: "^/HOL/PrintRequest$" }
  - action: download
    path: "^/HOL/PDF(searchable)?(/[^/]*)?$"
    leg: 2
    query: { handle: "^(?<handle>.+)$", div: '^(?<div>\d+)$' }
    item: "{handle}/{div}"
  - action: download
    path: "^/HOL/PDF(searchable)?(/[^/]*)?$"
    leg: 2
    query: { handle: "^(?<handle>.+)$", id: '^(?<id>\d+)$' }
    item: "{handle}/p{id}"
  - { action: download, path: "^/HOL/PDF(searchable)?(/[^/]*)?$", item: handle, leg: 2 }
  - action: landing
    path: "^/HOL/LandingPage$"
    query: { handle: "^(?<handle>.+)$", div: '^(?<div>\d+)$' }
    item: "{handle}/{div}"
  - { action: landing, path: "^/HOL/LandingPage$", item: handle }
  - { action: view, path: "^/HOL/P$", query: { h: "^(?<handle>.+)$", i: '^(?<id>\d+)$' }, item: "{handle}/p{id}" }
  - { action: view, path: "^/HOL/P$", item: h }
  - { action: view, path: "^/HOL/CaseLaw(Auth)?$", item: cid }
titles:
  from:
    - { path: "^/HOL/", query: '(^|&)((handle|h)=hein\.|index=(external-)?)journals/(?<title_key>[a-z]+)\d*(&|$)' }
examples:
  - url: "https://heinonline.org/HOL/Page?handle=hein.journals/peatlj4&div=8&id=46"
    action: view
    item_id: "hein.journals/peatlj4/8"
  - url: "https://heinonline.org/HOL/Page?handle=hein.journals/peatlj4&id=46&div="
    action: view
    item_id: "hein.journals/peatlj4/p46"
  - url: "https://heinonline.org/HOL/Page?handle=hein.journals/peatlj4"
    action: view
    item_id: "hein.journals/peatlj4"
  - url: "https://heinonline.org/HOL/LuceneSearch?terms=turbary+rights&collection=all"
    action: search
    search_text: turbary rights
  - url: "https://heinonline.org/HOL/OneBoxCitation?cit_string=4+Peat+L.J.+26"
    action: search
    search_text: "4 Peat L.J. 26"
  - url: "https://heinonline.org/HOL/PDFsearchable?handle=hein.journals/peatlj4&div=8&id=46"
    action: download
    item_id: "hein.journals/peatlj4/8"
  - url: "https://heinonline.org/HOL/PDFsearchable?handle=hein.journals/peatlj4&id=46&div="
    action: download
    item_id: "hein.journals/peatlj4/p46"
  - url: "https://heinonline.org/HOL/PDFsearchable?handle=hein.journals/peatlj4"
    action: download
    item_id: "hein.journals/peatlj4"
  - url: "https://heinonline.org/HOL/LandingPage?handle=hein.journals/peatlj4&div=8"
    action: landing
    item_id: "hein.journals/peatlj4/8"
  - url: "https://heinonline.org/HOL/LandingPage?handle=hein.journals/peatlj4"
    action: landing
    item_id: "hein.journals/peatlj4"
  - url: "https://heinonline.org/HOL/P?h=hein.journals/peatlj4&i=46"
    action: view
    item_id: "hein.journals/peatlj4/p46"
  - { url: "https://heinonline.org/HOL/P?h=hein.journals/peatlj4", action: view, item_id: "hein.journals/peatlj4" }
  - { url: "https://heinonline.org/HOL/CaseLaw?cid=42&native_id=42", action: view, item_id: "42" }
  - { url: "https://heinonline.org/HOL/Welcome" }
  - { url: "https://heinonline.org/HOL/Index?index=journals/peatlj&collection=journals" }
  - { url: "https://heinonline.org/HOL/Contents?handle=hein.journals/peatlj4" }
  - { url: "https://heinonline.org/HOL/PrintRequest?handle=hein.journals/peatlj4&div=8", action: download }
  - { url: "https://heinonline.org/HOL/ViewImageLocal?handle=hein.journals/peatlj4&id=46" }
  - { url: "https://heinonline.org/HOL/CitationFile?kind=ris&handle=hein.journals/peatlj4" }
  - url: "https://heinonline.org/HOL/PrintRequest?handle=hein.journals/moss9&div=7&format=PDFsearchable"
    action: download
  - url: "https://heinonline.org/HOL/Page?handle=hein.journals/peatlr77&id=53"
    action: view
    item_id: "hein.journals/peatlr77/p53"
    title_key: "peatlr"
  - { url: "https://heinonline.org/HOL/Index?index=journals/peatlr&collection=journals", title_key: "peatlr" }
