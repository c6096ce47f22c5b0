# De Gruyter's databases that have sites of their own.
databases:
  - name: World Biographical Information System
    aliases: [WBIS, WBIS Online]
    hosts: [wbis.degruyter.com]
    uses: Generic
    rules:
      - { action: download, path: "^/[a-z]+-document/(?<item>.+?)/(download-)?pdf(/[^/]*)?$" }
      - { action: view, path: "^/microfiche-document/(?<item>.+?)/?$" }
      - { action: landing, path: "^/[a-z]+-document/(?<item>[^/]+)(/[a-z-]+)?/?$" }
      - { action: search, path: "^/[a-z]+-(results|search)/?$", text: value }
    examples:
      - url: "https://wbis.degruyter.com/biographic-document/D900-042-1/pdf"
        action: download
        item_id: "D900-042-1"
      - url: "https://wbis.degruyter.com/microfiche-document/DBA_1/0042/007"
        action: view
        item_id: "DBA_1/0042/007"
      - { url: "https://wbis.degruyter.com/biographic-document/D900-042-1", action: landing, item_id: "D900-042-1" }
      - url: "https://wbis.degruyter.com/bibliographic-results?field=title&value=millers"
        action: search
        search_text: "millers"
  - name: Thesaurus Linguae Latinae
    aliases: [TLL, TLL Online]
    hosts: [tll.degruyter.com]
    uses: Generic
    rules:
      - { action: download, path: '^/(backend/)?([a-z]+/){0,2}(pdf|print)/([a-z]+/)?(?<item>[^/]*\d[^/]*?)(\.pdf)?$' }
      - { action: view, path: "^/article/(?<item>[^/]+)/?$" }
      - { action: search, path: "^/(results|search|advanced-?search)/?$", text: [value0, query, q] }
    examples:
      - { url: "https://tll.degruyter.com/pdf/9_2_palus_v2031", action: download, item_id: "9_2_palus_v2031" }
      - { url: "https://tll.degruyter.com/article/9_2_palus_v2031", action: view, item_id: "9_2_palus_v2031" }
      - { url: "https://tll.degruyter.com/results?type=0&field0=0&value0=palus", action: search, search_text: "palus" }
