# Settings for the sample logs: October and November 2025 at a made-up university.
# Every reader, address, item and cost is synthetic. `npx tsx bin/dev/make-samples.ts` writes the logs again.

timezone: America/New_York # days and hours are counted in this zone
since: 2025-10-01 # the first day that Athena lists
fiscalYearStart: 7 # so October 2025 is in fiscal year 2026
interests: { enabled: true } # off by default, as it profiles readers

# Sets of databases, by which the dashboard can be filtered.
subjects:
  Humanities: [JSTOR, Cairn, Gale]
  Science and engineering: [ScienceDirect, SpringerLink, Nature, Wiley Online Library, IEEE Xplore]
  Social sciences: [EBSCOhost, ProQuest, Taylor & Francis Online, JSTOR]

feeds:
  # The files in logs/ezproxy/: the library's proxy.
  ezproxy:
    profile: proxy
    # The LogFormat line of EZproxy's config.txt.
    format: '%h %{ezproxy-session}i %u %t "%r" %s %b "%{Referer}i" "%{User-Agent}i" %{ezproxy-groups}i'
    proxyHosts: [libproxy.example.edu]
    campus: [192.0.2.0/24, "2001:db8::/32"]
    exclude:
      users: [monitor] # the library's uptime check
    scrub: [patron] # a URL parameter that holds library card numbers

  # The files in logs/portal/: a digital collection. Its format, Apache's combined, is detected.
  portal:
    profile: collection
    host: digital.example.edu # the log holds paths only
    item: '^/ark:/\d+/([a-z0-9]+)' # group 1 is the item's id
    search: { path: "^/search/", text: q }
    campus: [192.0.2.0/24, "2001:db8::/32"]
