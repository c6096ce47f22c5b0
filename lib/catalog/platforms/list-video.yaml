# Video and music.
databases:
  - {
      name: Films on Demand,
      aliases: ["Films on Demand *"],
      vendors: [Infobase],
      domains: [films.com],
      hosts: [fod.infobase.com],
    }
  - { name: Access Video On Demand, hosts: [avod.infobase.com] }
  - { name: Swank Digital Campus, aliases: [Swank, Swank Motion Pictures], domains: [swankmp.net] }
  - { name: Docuseek, domains: [docuseek2.com, docuseek.com] }
  - { name: Criterion on Demand, domains: [criterionondemand.com] }
  - { name: Ambrose Video, domains: [ambrosevideo.com] }
  - { name: Film Platform, domains: [filmplatform.net] }
  - { name: New Day Films, domains: [newday.com] }
  - { name: Projectr, domains: [projectr.tv] }
  - {
      name: Box of Broadcasts,
      aliases: [BoB],
      vendors: [Learning on Screen],
      domains: [{ domain: learningonscreen.ac.uk, path: "^/ondemand" }, bobnational.net],
    }
  - { name: Digital Theatre+, domains: [digitaltheatreplus.com] }
  - { name: BroadwayHD, domains: [broadwayhd.com] }
  - { name: OntheBoards.tv, domains: [ontheboards.tv] }
  - { name: National Film Board of Canada, domains: [nfb.ca, onf.ca] }
  - { name: CBC Curio, domains: [curio.ca] }
  - { name: ClickView, domains: [clickview.com.au, clickview.co.uk, clickview.net] }
  - { name: Arte Campus, hosts: [campus.arte.tv] }
  - { name: Médiathèque Numérique, domains: [mediatheque-numerique.com] }
  - { name: filmfriend, domains: [filmfriend.de] }
  - { name: hoopla, domains: [hoopladigital.com] }
  - { name: HSTalks, aliases: [Henry Stewart Talks], domains: [hstalks.com] }
  - { name: Psychotherapy.net, domains: [psychotherapy.net] }
  - { name: Symptom Media, domains: [symptommedia.com] }
  - { name: JOMI, domains: [jomi.com] }
  - {
      name: LinkedIn Learning,
      aliases: [Lynda.com],
      domains: [lynda.com],
      hosts: [{ host: www.linkedin.com, path: "^/learning(/|$)" }],
    }
  - { name: Naxos Music Library, domains: [naxosmusiclibrary.com] }
  - { name: Naxos Video Library, domains: [naxosvideolibrary.com] }
  - { name: Naxos Spoken Word Library, domains: [naxosspokenwordlibrary.com] }
  - { name: medici.tv, domains: [medici.tv] }
  - {
      name: Met Opera on Demand,
      domains: [{ domain: metopera.org, path: "^/season/on-demand" }],
      hosts: [ondemand.metopera.org, "*.ondemand.metopera.org"],
    }
  - { name: Digital Concert Hall, domains: [digitalconcerthall.com] }
  - { name: DRAM, domains: [dramonline.org] }
  - { name: Philharmonie à la demande, hosts: [pad.philharmoniedeparis.fr] }
  - { name: MGG Online, domains: [mgg-online.com] }
  - { name: RIPM, domains: [ripm.org, ripmfulltext.org] }
  - { name: Rock's Backpages, domains: [rocksbackpages.com] }
  - { name: BabelScores, domains: [babelscores.com] }
  - { name: nkoda, domains: [nkoda.com] }
  - { name: IPA Source, domains: [ipasource.com] }
  - { name: IMSLP, domains: [imslp.org] }
