# Oxford University Press's products outside Oxford Academic, some of which have since moved there.
databases:
  - name: Oxford Scholarship Online
    aliases: [University Press Scholarship Online, UPSO]
    vendors: [OUP, Oxford University Press]
    domains: [oxfordscholarship.com, universitypressscholarship.com]
    uses: Oxford PubFactory
    examples:
      - {
          url: "http://www.oxfordscholarship.com/view/10.1093/0190000042.001.0001/acprof-9780190000042-chapter-4",
          action: view,
          item_id: acprof-9780190000042-chapter-4,
          doi: 10.1093/0190000042.001.0001,
        }
  - {
      name: Oxford Handbooks Online,
      aliases: [Oxford Handbooks],
      vendors: [OUP, Oxford University Press],
      domains: [oxfordhandbooks.com],
      uses: Oxford PubFactory,
    }
  - {
      name: Oxford Reference,
      vendors: [OUP, Oxford University Press],
      domains: [oxfordreference.com],
      uses: Oxford PubFactory,
    }
  - { name: Oxford Research Encyclopedias, domains: [oxfordre.com], uses: Oxford PubFactory }
  - {
      name: Oxford Bibliographies,
      aliases: ["Oxford Bibliographies *"],
      vendors: [OUP, Oxford University Press],
      domains: [oxfordbibliographies.com],
      uses: Oxford PubFactory,
    }
  - {
      name: Oxford Dictionary of National Biography,
      aliases: [ODNB, Oxford DNB],
      vendors: [OUP, Oxford University Press],
      domains: [oxforddnb.com],
      uses: Oxford PubFactory,
    }
  - { name: American National Biography, domains: [anb.org], uses: Oxford PubFactory }
  - {
      name: Oxford Music Online,
      aliases: [Grove Music],
      vendors: [OUP, Oxford University Press],
      domains: [oxfordmusiconline.com],
      uses: Oxford PubFactory,
    }
  - {
      name: Oxford Art Online,
      aliases: [Grove Art, Benezit Dictionary of Artists],
      vendors: [OUP, Oxford University Press],
      domains: [oxfordartonline.com],
      uses: Oxford PubFactory,
    }
  - { name: Oxford Medicine Online, domains: [oxfordmedicine.com], uses: Oxford PubFactory }
  - { name: Oxford Clinical Psychology, domains: [oxfordclinicalpsych.com], uses: Oxford PubFactory }
  - { name: Very Short Introductions, domains: [veryshortintroductions.com], uses: Oxford PubFactory }
  - { name: Oxford Scholarly Editions Online, domains: [oxfordscholarlyeditions.com], uses: Oxford PubFactory }
  - { name: Oxford African American Studies Center, domains: [oxfordaasc.com], uses: Oxford PubFactory }
  - { name: Oxford Law, domains: [ouplaw.com], uses: Oxford PubFactory }
  - { name: Oxford Law Trove, domains: [oxfordlawtrove.com], uses: Oxford PubFactory }
  - { name: Oxford Politics Trove, domains: [oxfordpoliticstrove.com], uses: Oxford PubFactory }
  - { name: Oxford Business Trove, domains: [oxfordbusinesstrove.com], uses: Oxford PubFactory }
  - { name: Oxford Science Trove, domains: [oxfordsciencetrove.com], uses: Oxford PubFactory }
  - name: Oxford Islamic Studies Online
    domains: [oxfordislamicstudies.com]
    uses: Generic
    rules:
      - { action: view, path: "^/(print|article)/(?<item>(opr|book)/[^/]+/[^/]+)$" }
    examples:
      - { url: "http://www.oxfordislamicstudies.com/article/opr/t42/e7", action: view, item_id: opr/t42/e7 }
  - { name: Oxford Biblical Studies Online, domains: [oxfordbiblicalstudies.com] }
  - name: Oxford Dictionaries
    domains: [oxforddictionaries.com, oxfordlanguagedictionaries.com]
    uses: Generic
    rules:
      - { action: view, path: "^/([a-z]{2}/)?(definition|translate|thesaurus)/(?<item>[^/]+(/[^/]+)?)$" }
    examples:
      - {
          url: "https://premium.oxforddictionaries.com/definition/english/turbary",
          action: view,
          item_id: english/turbary,
        }
  - { name: "Who's Who", domains: [ukwhoswho.com], uses: Oxford PubFactory }
