# Reference works, reviews and teaching.
databases:
  - name: AtoZ World Food
    aliases: [AtoZ Food America]
    domains: [atozworldfood.com, atozfoodamerica.com]
    uses: Generic
    rules:
      - { action: view, path: '^/(?<item>[^/]+/[^/]+/[^/]+)\.html$' }
    examples:
      - url: "https://www.atozworldfood.com/peru/soups/moss-broth.html"
        action: view
        item_id: peru/soups/moss-broth
  - name: Booklist Online
    aliases: [Booklist]
    domains: [booklistonline.com]
    uses: Generic
    rules:
      - { action: view, path: '^/([^/]+/){1,2}pid=(?<item>\d+)$' }
      - { action: view, path: '^/ProductInfo\.aspx$', item: pid }
    examples:
      - { url: "https://www.booklistonline.com/The-Bog/pid=42", action: view, item_id: "42" }
      - { url: "https://www.booklistonline.com/ProductInfo.aspx?pid=42", action: view, item_id: "42" }
  - name: Britannica Online Japan
    hosts: [japan.eb.com]
    uses: Generic
    rules:
      - { action: view, path: '^/\w{2,4}/article-(?<item>\d+)_?\w*$' }
      - { action: search, path: '^/(\w{2,4}/)?search$', text: [query1, query] }
    examples:
      - { url: "https://japan.eb.com/rg/article-42", action: view, item_id: "42" }
      - { url: "https://japan.eb.com/search?query1=peat", action: search, search_text: peat }
  - name: CultureGrams
    vendors: [ProQuest]
    domains: [culturegrams.com]
    uses: Generic
    rules:
      - action: view
        path: '^/(world|kids|states|provinces)/\w+_(regintro|country|state|province)\w*\.php$'
        item: [cid, sid, pid]
    examples:
      - { url: "https://online.culturegrams.com/world/world_country.php?contid=4&cid=42", action: view, item_id: "42" }
  - name: DoRANum
    domains: [doranum.fr]
    uses: Generic
    rules:
      - { action: search, path: '^/(page/\d+/)?$', query: { s: "." }, text: s }
      - { action: view, path: '^/[\w-]+/(?<item>[^/]+_10_\d{4,5}_[\w-]+)/?$' }
    examples:
      - { url: "https://www.doranum.fr/?s=tourbe", action: search, search_text: tourbe }
      - url: "https://www.doranum.fr/stockage/la-tourbe_10_5555_ab-42/"
        action: view
        item_id: la-tourbe_10_5555_ab-42
  - name: Généralis
    vendors: [Indexpresse]
    domains: [generalis-indexpresse.com]
    index: true
    uses: Generic
    rules:
      - { action: landing, path: '^/article\.asp$', item: nodoc }
    examples:
      - { url: "https://www.generalis-indexpresse.com/article.asp?nodoc=42", action: landing, item_id: "42" }
