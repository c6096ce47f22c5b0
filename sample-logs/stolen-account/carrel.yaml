# Settings for four days of a proxy that logs only session ids, and keeps the names in its audit files.
# One account is stolen on 5 November. Every reader, address and password is synthetic.

timezone: America/New_York
since: 2025-11-03
alerts: { accounts: true } # warn when a day gains a row of account_alerts

feeds:
  ezproxy:
    format: '%h %{ezproxy-session}i %u %t "%r" %s %b "%{Referer}i" "%{User-Agent}i" %{ezproxy-groups}i'
    audit: true # take each session id's user from logs/audit/
    proxyHosts: [libproxy.example.edu]
    campus: [192.0.2.0/24, "2001:db8::/32"]
    scrub: [patron]
