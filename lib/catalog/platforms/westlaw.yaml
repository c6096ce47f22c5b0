databases:
  - name: Westlaw
    aliases: [WestlawNext, Westlaw Edge, Westlaw Precision, Westlaw Campus Research]
    vendors: [Thomson Reuters]
    domains:
      [
        westlaw.com,
        westlawnext.com,
        westlawinternational.com,
        westlaw.com.au,
        westlaw.co.nz,
        westlaw.ie,
        westlawcanada.com,
        westlawnextcanada.com,
      ]
    hosts: [anzlaw.thomsonreuters.com, nzlaw.thomsonreuters.com, aulaw.thomsonreuters.com]
    uses: Westlaw platform
    examples:
      - { url: "https://1.next.westlaw.com/" }
  - name: Westlaw UK
    aliases: [Westlaw Edge UK]
    vendors: [Thomson Reuters]
    domains: [westlaw.co.uk]
    hosts: [uk.westlaw.com]
    uses: Westlaw platform
    examples:
      - { url: "https://uk.westlaw.com/" }
  - name: Westlaw Asia
    domains: [westlawasia.com, westlawindia.com, westlaw.com.hk, westlawchina.com]
    uses: Westlaw platform
    examples:
      - { url: "https://launch.westlawasia.com/" }
  - name: Practical Law
    vendors: [Thomson Reuters]
    domains: [practicallaw.com]
    hosts: [practicallaw.thomsonreuters.com, "*.practicallaw.thomsonreuters.com"]
    uses: Westlaw platform
    examples:
      - { url: "https://uk.practicallaw.thomsonreuters.com/" }
