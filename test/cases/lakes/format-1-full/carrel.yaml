timezone: UTC
privacy: { minGroup: 2 }
bulk: { downloads: 2 }
interests: { enabled: true }
feeds:
  main: { format: '%h %{ezproxy-session}i %u %t "%r" %s %b "%{Referer}i" "%{User-Agent}i"' }
  portal:
    profile: collection
    format: '%h %{ezproxy-session}i %u %t "%r" %s %b "%{Referer}i" "%{User-Agent}i"'
    host: digital.example.edu
    search: { path: "^/search/", text: q }
