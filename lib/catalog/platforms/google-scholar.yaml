name: Google Scholar
hosts:
  - scholar.google.com
  - scholar.google.cat
  - scholar.google.ae
  - scholar.google.at
  - scholar.google.be
  - scholar.google.bg
  - scholar.google.ca
  - scholar.google.ch
  - scholar.google.cl
  - scholar.google.cn
  - scholar.google.cz
  - scholar.google.de
  - scholar.google.dk
  - scholar.google.es
  - scholar.google.fi
  - scholar.google.fr
  - scholar.google.gr
  - scholar.google.hk
  - scholar.google.hn
  - scholar.google.hr
  - scholar.google.hu
  - scholar.google.ie
  - scholar.google.is
  - scholar.google.it
  - scholar.google.jp
  - scholar.google.li
  - scholar.google.lt
  - scholar.google.lu
  - scholar.google.lv
  - scholar.google.nl
  - scholar.google.no
  - scholar.google.pl
  - scholar.google.pt
  - scholar.google.ro
  - scholar.google.rs
  - scholar.google.ru
  - scholar.google.se
  - scholar.google.si
  - scholar.google.sk
  - scholar.google.co.cr
  - scholar.google.co.id
  - scholar.google.co.il
  - scholar.google.co.in
  - scholar.google.co.jp
  - scholar.google.co.ke
  - scholar.google.co.kr
  - scholar.google.co.ma
  - scholar.google.co.nz
  - scholar.google.co.th
  - scholar.google.co.ug
  - scholar.google.co.uk
  - scholar.google.co.ve
  - scholar.google.co.za
  - scholar.google.com.ar
  - scholar.google.com.au
  - scholar.google.com.bd
  - scholar.google.com.bo
  - scholar.google.com.br
  - scholar.google.com.co
  - scholar.google.com.cu
  - scholar.google.com.do
  - scholar.google.com.ec
  - scholar.google.com.eg
  - scholar.google.com.gh
  - scholar.google.com.gt
  - scholar.google.com.hk
  - scholar.google.com.ly
  - scholar.google.com.mx
  - scholar.google.com.my
  - scholar.google.com.ng
  - scholar.google.com.ni
  - scholar.google.com.pa
  - scholar.google.com.pe
  - scholar.google.com.ph
  - scholar.google.com.pk
  - scholar.google.com.pr
  - scholar.google.com.py
  - scholar.google.com.qa
  - scholar.google.com.sa
  - scholar.google.com.sg
  - scholar.google.com.sv
  - scholar.google.com.tr
  - scholar.google.com.tw
  - scholar.google.com.ua
  - scholar.google.com.uy
  - scholar.google.com.vn
index: true
rules:
  # The "Cite" box, and the files that it offers.
  - { action: none, path: "^/scholar$", query: { output: "^(cite|citation|gsb|gsb-cite|instlink)$" } }
  # "Related articles" puts an id where the text would be.
  - { action: search, path: "^/scholar$", query: { q: "^(related|info):" } }
  - action: search
    path: "^/scholar$"
    query: "(^|&)(q|as_q|as_epq|as_oq|as_sauthors|as_publication|cites|cluster)=[^&]"
    text: [q, as_q, as_epq, as_oq, as_sauthors, as_publication]
  - { action: search, path: "^/(scholar_lookup|advanced_scholar_search)$", text: title, doi: doi, item: [] }
  - { action: landing, path: "^/scholar_case$", query: { case: '^(?<item>\d+)$' } }
  - { action: landing, path: "^/citations$", query: { view_op: "^view_citation$" }, item: citation_for_view }
  - { action: search, path: "^/citations$", query: { view_op: "^search_(authors|venues)$" }, text: [mauthors, vq] }
examples:
  - { url: "https://scholar.google.com/scholar?q=info:AbCd:scholar.google.com/&output=cite" }
  - { url: "https://scholar.google.com/scholar?q=related:AbCd:scholar.google.com/", action: search }
  - { url: "https://scholar.google.co.uk/scholar?hl=en&q=peat+fires", action: search, search_text: "peat fires" }
  - { url: "https://scholar.google.fr/scholar?cites=99942", action: search }
  - url: "https://scholar.google.com/scholar_lookup?title=Peat+fires&doi=10.5555%2F42"
    action: search
    search_text: "Peat fires"
    doi: "10.5555/42"
  - { url: "https://scholar.google.com/scholar_case?case=99942&q=peat", action: landing, item_id: "99942" }
  - url: "https://scholar.google.com/citations?view_op=view_citation&citation_for_view=AbCd:EfGh"
    action: landing
    item_id: "AbCd:EfGh"
  - url: "https://scholar.google.com/citations?view_op=search_authors&mauthors=label:peat"
    action: search
    search_text: "label:peat"
  - { url: "https://scholar.google.com/" }
  - { url: "https://scholar.google.com/scholar_complete?q=pea" }
  - { url: "https://scholar.google.com/scholar_url?url=https://www.example.com/42.pdf" }
  - { url: "https://scholar.google.com/citations?user=AbCd" }
  - { url: "https://www.google.com/", database_name: null }
