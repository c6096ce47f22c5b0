databases:
  - name: Sage Journals
    aliases: [Sage, Sage Premier, Sage Deep Backfile]
    # On HighWire, until 2016, each journal had a host of its own.
    hosts: [journals.sagepub.com, "*.sagepub.com"]
    uses: [Atypon, HighWire]
    examples:
      - url: "https://journals.sagepub.com/doi/reader/10.1177/0000000031000042"
        action: download
        item_id: 10.1177/0000000031000042
        doi: 10.1177/0000000031000042
      - { url: "https://journals.sagepub.com/home/mos" }
      - { url: "http://mos.sagepub.com/" }
      - { url: "https://us.sagepub.com/en-us/nam/home", database_name: null }
# The publisher's shops and textbook sites.
ignore:
  hosts:
    [
      www.sagepub.com,
      us.sagepub.com,
      uk.sagepub.com,
      au.sagepub.com,
      in.sagepub.com,
      edge.sagepub.com,
      study.sagepub.com,
    ]
