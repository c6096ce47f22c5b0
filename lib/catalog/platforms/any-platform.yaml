# What shows a journal or a book on every host. A platform's own `titles` come first.
family: Any platform
titles:
  from:
    # A DOI's prefix tells whose scheme it follows. Other digits pass an ISSN's check one time in eleven, and are left alone.
    - doi: '^10\.(1016|1017|1023|1053|1054|1067|1078|1107|1108|1134|1142|1155|1207|1367|1590|4067|1090|1215|1137|1051)/s(?<issn>\d{4}-?\d{3}[\dx])[-(\da-z]'
    - doi: '^10\.(1002|1016|1023|1027|1037|1044|1070|1078|1088|1089|1099|1128|1149|1158|1162|1175|1186|1209|1353|1504|1519|1577|1579|1586|1597|1600|1603|1614|1634|1638|1641|1642|1645|1648|1650|1666|1667|1672|1676|1890|2108|2112|2307|2308|2326|3171|3847|3928|4085|4103|5194|5465|7326|15358|17104|35848)/(\(sici\)|/)?(?<issn>\d{4}-\d{3}[\dx])[-/.(_]'
    - { doi: '^10\.(1080|1177|1179|1191|1517|1586|2753|3109|3102|1076)/(?<issn>\d{7}[\dx])(\.\d|\d{4})' }
    - { doi: '^10\.(1163|1215|3928)/(?<issn>\d{7}[\dx])-' }
    - { doi: '^10\.(1002/(?<cochrane>14651858)\.|1108/(?<issn>\d{7}[\dx])\d{9}$)', issn: ["{cochrane}", "{issn}"] }
    - { doi: '^10\.\d+/(j\.|\(issn\)|\(asce\)([a-z]{2}\.)?)(?<issn>\d{4}-\d{3}[\dx])([.(]|$)' }
    - { doi: '[/.:_-](b|bk|cbo|ccol|chol|upo)?(?<isbn>97[89](-?\d){10})(\D|$)' }
    - { doi: '^10\.1108/(?<isbn>97[89](-?\d){10})\d{8}$' }
    # Older books have an ISBN of ten digits.
    - { doi: '^10\.(1007|1016|1385)/b?(?<isbn>\d-[\d-]{9}-[\dx])([_/:.]|$)' }
    - { doi: '^10\.(1002|1093|1385)/(?<isbn>[013]\d{8}[\dx])(\.[a-z]|\.\d{3}\.\d{4}$|$)' }
    # An ISBN in the middle of a slug may be that of a book under review, so it must stand at the start of a segment.
    - { path: '/([a-z]{1,8}[-_:]|b|bk|cbo)?(?<isbn>(978|979)(-?\d){10})([/._-]|c\d|ch\d|$)' }
    - { item: '^([a-z]{1,8}[-_:])?(?<isbn>97[89](-?\d){10})([/._-]|$)' }
    - { path: "/openurl", query: { issn: "^(?<issn>.+)$" } }
    - { path: "/openurl", query: { isbn: "^(?<isbn>.+)$" } }
  keys:
    loi: null
    toc: null
    about: null
    account: null
    action: null
    advanced-search: null
    ajax: null
    api: null
    article: null
    articles: null
    assets: null
    author: null
    authors: null
    book: null
    books: null
    browse: null
    cgi: null
    collection: null
    collections: null
    content: null
    doi: null
    en: null
    fr: null
    help: null
    home: null
    html: null
    index: null
    issue: null
    issues: null
    journal: null
    journals: null
    login: null
    logout: null
    news: null
    pages: null
    pdf: null
    search: null
    static: null
    view: null
    www: null
examples:
  - { url: "https://doi.org/10.1016/S1234-5679(20)30001-9", doi: "10.1016/s1234-5679(20)30001-9", issn: 1234-5679 }
  - { url: "https://doi.org/10.1017/S1234567920000042", doi: "10.1017/s1234567920000042", issn: 1234-5679 }
  - { url: "https://doi.org/10.1016/S1234-5678(20)30001-9", doi: "10.1016/s1234-5678(20)30001-9", issn: null }
  - { url: "https://doi.org/10.1007/s12345679-042", doi: "10.1007/s12345679-042", issn: null }
  - { url: "https://doi.org/10.1088/1234-5679/5/3/035002", doi: "10.1088/1234-5679/5/3/035002", issn: 1234-5679 }
  - url: "https://doi.org/10.1002/(SICI)1234-5679(199906)79:6%3C399::AID-PEAT399%3E3.0.CO;2-K"
    doi: "10.1002/(sici)1234-5679(199906)79:6<399::aid-peat399>3.0.co;2-k"
    issn: 1234-5679
  - { url: "https://doi.org/10.5555/1234-5679.42", doi: "10.5555/1234-5679.42", issn: null }
  - { url: "https://doi.org/10.1080/12345679.2031.861174", doi: "10.1080/12345679.2031.861174", issn: 1234-5679 }
  - { url: "https://doi.org/10.1177/1234567931639276", doi: "10.1177/1234567931639276", issn: 1234-5679 }
  - { url: "https://doi.org/10.1080/123456790", doi: "10.1080/123456790", issn: null }
  - { url: "https://doi.org/10.1163/12345679-12340042", doi: "10.1163/12345679-12340042", issn: 1234-5679 }
  - { url: "https://doi.org/10.1108/12345679810918396", doi: "10.1108/12345679810918396", issn: 1234-5679 }
  - { url: "https://doi.org/10.1002/14651858.CD099942", doi: "10.1002/14651858.cd099942", issn: 1465-1858 }
  - url: "https://doi.org/10.1111/j.1234-5679.2031.00514.x"
    doi: "10.1111/j.1234-5679.2031.00514.x"
    issn: 1234-5679
  - url: "https://doi.org/10.1061/(ASCE)ME.1234-5679.0000279"
    doi: "10.1061/(asce)me.1234-5679.0000279"
    issn: 1234-5679
  - url: "https://doi.org/10.1016/B978-0-12-000000-5.00001-2"
    doi: "10.1016/b978-0-12-000000-5.00001-2"
    isbn: "9780120000005"
  - url: "https://doi.org/10.1017/CCOL9780120000005.003"
    doi: "10.1017/ccol9780120000005.003"
    isbn: "9780120000005"
  - url: "https://doi.org/10.1093/acprof:oso/9780120000005.003.0002"
    doi: "10.1093/acprof:oso/9780120000005.003.0002"
    isbn: "9780120000005"
  - { url: "https://doi.org/10.1002/9780120000001.ch3", doi: "10.1002/9780120000001.ch3", issn: null }
  - url: "https://doi.org/10.1108/978-0-12-000000-520311001"
    doi: "10.1108/978-0-12-000000-520311001"
    isbn: "9780120000005"
  - { url: "https://doi.org/10.1007/0-12-000000-8_4", doi: "10.1007/0-12-000000-8_4", isbn: "9780120000005" }
  - { url: "https://doi.org/10.1002/0120000008.ch3", doi: "10.1002/0120000008.ch3", isbn: "9780120000005" }
  - { url: "https://books.example.org/catalog/9780120000005/contents", database_name: null, isbn: "9780120000005" }
  - url: "https://books.example.org/news/a-review-of-9780120000005"
    database_name: null
    action: landing
    item_id: "a-review-of-9780120000005"
    issn: null
  - url: "https://www.bloomsburycollections.com/monograph-detail?docid=b-9780120000005&tocid=b-9780120000005-chapter1"
    action: view
    item_id: "b-9780120000005-chapter1"
    isbn: "9780120000005"
  - { url: "https://links.example.org/openurl?genre=journal&issn=12345679", database_name: null, issn: 1234-5679 }
  - url: "https://links.example.org/openurl?genre=book&isbn=0-12-000000-8"
    database_name: null
    isbn: "9780120000005"
