# Britannica's editions for institutions.
family: Britannica platform
rules:
  - { action: view, path: '^/levels/[a-z]+/article/([^/]*[^\d/][^/]*/)?(?<item>\d+)(/[^/]*){0,2}$' }
  - { action: view, path: '^/(EBchecked/topic|levels/[a-z]+/assembly/view)/(?<item>\d+)(/[^/]*)?$' }
  - { action: view, path: "^/levels/[a-z]+/additionalcontent/[a-z]+$", query: { id: "." }, item: id }
examples:
  - { url: "https://academic.eb.com/levels/collegiate/article/peat/4200", action: view, item_id: "4200" }
  - { url: "https://academic.eb.com/EBchecked/topic/4200/peat", action: view, item_id: "4200" }
  - { url: "https://academic.eb.com/levels/collegiate/additionalcontent/ebooks?id=4200", action: view, item_id: "4200" }
