name: New England Journal of Medicine
aliases: [NEJM]
vendors: [Massachusetts Medical Society]
domains: [nejm.org]
# content.nejm.org was on HighWire until 2010.
uses: [Atypon, HighWire]
rules:
  - { action: search, path: "^/search/?$", text: [q, allWords, exactPhrase, atLeastOneWord, authorAndOr] }
  - { action: view, path: "^/action/showIssueAudio$", doi: doi, item: [doi, a] }
  - { action: view, path: '^/doi/do_file/(?<doi>10\.\d+/[^/]+)/[^/]+\.mp[34]$' }
  - { action: download, path: '^/doi/do_file/(?<doi>10\.\d+/[^/]+)/[^/]+\.pdf$' }
  - { action: view, path: "^/image-challenge/?$", query: { ci: '^(?<item>\d+)$' } }
titles:
  from:
    - { doi: '^10\.1056/(?<title_key>nejm|cat|evid|ai)' }
examples:
  - url: "https://www.nejm.org/doi/full/10.1056/NEJMoa9900042"
    action: view
    item_id: 10.1056/nejmoa9900042
    doi: 10.1056/nejmoa9900042
  - url: "https://evidence.nejm.org/doi/pdf/10.1056/EVIDoa9900042"
    action: download
    item_id: 10.1056/evidoa9900042
    doi: 10.1056/evidoa9900042
  - { url: "https://www.nejm.org/search?q=marsh+fever", action: search, search_text: marsh fever }
  - url: "https://www.nejm.org/action/showIssueAudio?a=summary&doi=10.1056%2FNEJMdo990042"
    action: view
    item_id: 10.1056/nejmdo990042
    doi: 10.1056/nejmdo990042
  - url: "https://www.nejm.org/doi/do_file/10.1056/NEJMdo990042/talk.mp3"
    action: view
    item_id: 10.1056/nejmdo990042
    doi: 10.1056/nejmdo990042
  - url: "https://www.nejm.org/doi/do_file/10.1056/NEJMdo990042/summary.pdf"
    action: download
    item_id: 10.1056/nejmdo990042
    doi: 10.1056/nejmdo990042
  - { url: "https://www.nejm.org/action/showPowerPoint?doi=10.1056%2FNEJMoa9900042", doi: "10.1056/nejmoa9900042" }
  - { url: "https://www.nejm.org/image-challenge?ci=20310402", action: view, item_id: "20310402" }
  - { url: "https://www.nejm.org/action/showImage?doi=10.1056%2FNEJMoa9900042&iid=f01" }
  - { url: "https://www.nejm.org/toc/nejm/404/2" }
  - url: "https://www.nejm.org/doi/full/10.1056/NEJMra9903672"
    action: view
    item_id: "10.1056/nejmra9903672"
    doi: "10.1056/nejmra9903672"
    title_key: "nejm"
