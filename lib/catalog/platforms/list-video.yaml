# Video and music.
databases:
  - { name: Swank Digital Campus, aliases: [Swank, Swank Motion Pictures], domains: [swankmp.net] }
  - { name: Docuseek, domains: [docuseek2.com, docuseek.com] }
  - { name: Criterion on Demand, domains: [criterionondemand.com] }
  - { name: Film Platform, domains: [filmplatform.net] }
  - { name: New Day Films, domains: [newday.com] }
  - { name: Projectr, domains: [projectr.tv] }
  - {
      name: Box of Broadcasts,
      aliases: [BoB],
      vendors: [Learning on Screen],
      domains: [{ domain: learningonscreen.ac.uk, path: "^/ondemand" }, bobnational.net],
    }
  - { name: BroadwayHD, domains: [broadwayhd.com] }
  - { name: OntheBoards.tv, domains: [ontheboards.tv] }
  - { name: CBC Curio, domains: [curio.ca] }
  - { name: Arte Campus, hosts: [campus.arte.tv] }
  - { name: filmfriend, domains: [filmfriend.de] }
  - { name: hoopla, domains: [hoopladigital.com] }
  - { name: Symptom Media, domains: [symptommedia.com] }
  - { name: JOMI, domains: [jomi.com] }
  - {
      name: Met Opera on Demand,
      domains: [{ domain: metopera.org, path: "^/season/on-demand" }],
      hosts: [ondemand.metopera.org, "*.ondemand.metopera.org"],
    }
  - { name: Digital Concert Hall, domains: [digitalconcerthall.com] }
  - { name: DRAM, domains: [dramonline.org] }
  - { name: MGG Online, domains: [mgg-online.com] }
  - { name: Rock's Backpages, domains: [rocksbackpages.com] }
  - { name: BabelScores, domains: [babelscores.com] }
  - { name: nkoda, domains: [nkoda.com] }
  - { name: IPA Source, domains: [ipasource.com] }
  - { name: IMSLP, domains: [imslp.org] }
