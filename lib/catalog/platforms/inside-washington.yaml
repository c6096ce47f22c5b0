# The news services of Inside Washington Publishers, each on a domain of its own.
family: Inside Washington Publishers
rules:
  - { action: none, path: "^/search/(suggest|autocomplete)$" }
  - { action: search, path: "^/search/(site/|node/)?(?<text>[^/]+)$" }
  - { action: view, path: "^/(daily-news|daily-briefs|insider|inside-[a-z-]+)/(?<item>[^/]+-[^/]+)$" }
examples:
  - { url: "https://insidedefense.com/search/suggest?q=pe", database_name: Inside Defense }
  - { url: "https://insidedefense.com/search/radar", database_name: Inside Defense, action: search, search_text: radar }
  - url: "https://insidedefense.com/insider/radar-in-the-marsh"
    database_name: Inside Defense
    action: view
    item_id: radar-in-the-marsh
