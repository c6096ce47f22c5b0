# Publishers on Silverchair. Those that moved there keep their earlier families, for older logs.
databases:
  - name: Duke University Press
    aliases: [e-Duke]
    domains: [dukeupress.edu, dukejournals.org]
    hosts: [dup.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - name: ASME Digital Collection
    aliases: [ASME, American Society of Mechanical Engineers]
    hosts: [asmedigitalcollection.asme.org, "*.asmedigitalcollection.asme.org", asmedc.silverchair-cdn.com]
    uses: Silverchair
  - name: GeoScienceWorld
    aliases: [GSW]
    domains: [geoscienceworld.org, gsapubs.org, lyellcollection.org]
    hosts: [gsw.silverchair-cdn.com]
    uses: [Silverchair, HighWire, Atypon]
    titles:
      from:
        - { path: "^/(gsa|seg|segweb|aapg|ssa|msa|sepm|gsl)/(?<title_key>[a-z]+)/?$" }
    examples:
      - { url: "https://pubs.geoscienceworld.org/gsa/peat", title_key: "peat" }
  - name: AACR Journals
    aliases: [AACR, American Association for Cancer Research]
    domains: [aacrjournals.org]
    hosts: [aacr.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - name: MIT Press Direct
    aliases: [MIT Press, Direct to Open]
    domains: [mitpressjournals.org]
    hosts: [direct.mit.edu, mitp.silverchair-cdn.com]
    uses: [Silverchair, Atypon]
    titles:
      from:
        - { doi: '^10\.1162/(?<title_key>[a-z]{3,5})(_[a-z]_|\.\d)' }
    examples:
      - url: "https://www.mitpressjournals.org/doi/full/10.1162/PEAT_a_00392"
        action: view
        item_id: "10.1162/peat_a_00392"
        doi: "10.1162/peat_a_00392"
        title_key: "peat"
  - name: Royal Society Publishing
    aliases: [Royal Society]
    domains: [royalsocietypublishing.org]
    hosts: [trs.silverchair-cdn.com]
    uses: [Silverchair, Atypon, HighWire]
  - { name: University of California Press, hosts: [online.ucpress.edu, ucp.silverchair-cdn.com], uses: Silverchair }
  - name: AAP Publications
    aliases: [American Academy of Pediatrics]
    domains: [aappublications.org]
    hosts: [publications.aap.org, aap2.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - name: ASH Publications
    domains: [ashpublications.org, bloodjournal.org, bloodadvances.org, hematologylibrary.org]
    hosts: [ash.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - name: Rockefeller University Press
    domains: [rupress.org]
    hosts: [rup.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - name: The Company of Biologists
    domains: [biologists.org]
    hosts: [journals.biologists.com, cob.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - name: American Diabetes Association Journals
    domains: [diabetesjournals.org]
    hosts: [ada.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - name: Portland Press
    domains: [portlandpress.com, biochemj.org, clinsci.org, biochemsoctrans.org]
    hosts: [port.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - name: IWA Publishing
    domains: [iwaponline.com]
    hosts: [iwa.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - name: ARVO Journals
    domains: [arvojournals.org, iovs.org, journalofvision.org]
    hosts: [arvo.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - name: The Journal of Immunology
    domains: [jimmunol.org]
    hosts: [journals.aai.org, aai.silverchair-cdn.com]
    uses: [Silverchair, HighWire]
  - { name: Anesthesiology, hosts: [pubs.asahq.org, "*.pubs.asahq.org", asa2.silverchair-cdn.com], uses: Silverchair }
  - { name: American Journal of Occupational Therapy, hosts: [research.aota.org, ajot.aota.org], uses: Silverchair }
  - name: American Accounting Association Journals
    domains: [aaajournals.org]
    hosts: [publications.aaahq.org]
    uses: [Silverchair, Atypon]
  - { name: AACN Journals, domains: [aacnjournals.org], uses: [Silverchair, HighWire] }
  - { name: OnePetro, domains: [onepetro.org], uses: [Silverchair, Generic] }
  - { name: Allen Press Meridian, hosts: [meridian.allenpress.com, allen.silverchair-cdn.com], uses: Silverchair }
  - name: LWW Health Library
    vendors: [Wolters Kluwer]
    domains: [lwwhealthlibrary.com]
    hosts: [hl.silverchair-cdn.com]
    uses: [Silverchair, Generic]
    rules:
      - { action: view, path: '^/(MultimediaPlayer|CaseContent)\.aspx$', item: [multimediaid, gbosID] }
      - { action: none, path: '^/book\.aspx$' }
    examples:
      - url: "https://moss.lwwhealthlibrary.com/content.aspx?sectionid=4200&bookid=42"
        action: view
        item_id: "4200"
      - url: "https://moss.lwwhealthlibrary.com/MultimediaPlayer.aspx?multimediaid=4200"
        action: view
        item_id: "4200"
      - { url: "https://moss.lwwhealthlibrary.com/book.aspx?bookid=42" }
  # The second leg of every publisher's PDF link. The URL names no publisher, whose own count comes from the redirect.
  - name: Silverchair (shared content hosts)
    domains: [silverchair.com, silverchair-cdn.com]
    rules:
      - { action: download, host: "^watermark", path: '^/(?<item>[^/]+)\.(pdf|epub)$' }
    uses: Silverchair
    examples:
      - { url: "https://watermark02.silverchair.com/abc042.pdf?token=REDACTED", action: download, item_id: abc042 }
      - { url: "https://rup.silverchair-cdn.com/UI/app/svg/logo.svg", database_name: Rockefeller University Press }
