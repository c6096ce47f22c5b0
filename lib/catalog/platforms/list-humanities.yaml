# Humanities, the arts, social sciences and primary sources.
databases:
  - { name: AM Primary Sources, aliases: ["Adam Matthew *", AM Explorer], domains: [amdigital.co.uk] }
  - { name: Artstor, aliases: [Artstor Digital Library], vendors: [ITHAKA], domains: [artstor.org] }
  - { name: Brepolis, domains: [brepolis.net] }
  - { name: Peeters Online Journals, hosts: [poj.peeters-leuven.be] }
  - { name: Philosophy Documentation Center, domains: [pdcnet.org] }
  - { name: PhilPapers, domains: [philpapers.org, philarchive.org] }
  - { name: Past Masters, domains: [nlx.com] }
  - { name: Stanford Encyclopedia of Philosophy, hosts: [plato.stanford.edu] }
  - { name: Routledge Encyclopedia of Philosophy, hosts: [rep.routledge.com, "*.rep.routledge.com"] }
  - { name: Routledge Encyclopedia of Modernism, hosts: [rem.routledge.com, "*.rem.routledge.com"] }
  - { name: Loeb Classical Library, aliases: [Loeb], vendors: [Harvard University Press], domains: [loebclassics.com] }
  - { name: Thesaurus Linguae Graecae, aliases: [TLG], hosts: [tlg.uci.edu, "*.tlg.uci.edu"] }
  - { name: Perseus Digital Library, hosts: [perseus.tufts.edu, "*.perseus.tufts.edu"] }
  - { name: ARTFL, hosts: ["artfl*.uchicago.edu"] }
  - { name: Frantext, domains: [frantext.fr] }
  - { name: Classiques Garnier, domains: [classiques-garnier.com] }
  - { name: Iter, domains: [itergateway.org] }
  - { name: Index of Medieval Art, hosts: [theindex.princeton.edu] }
  - { name: Dictionary of Old English, hosts: [doe.utoronto.ca, "*.doe.utoronto.ca", doe.artsci.utoronto.ca] }
  - { name: Electronic Enlightenment, domains: [e-enlightenment.com] }
  - { name: Rotunda, hosts: [rotunda.upress.virginia.edu] }
  - { name: Women Writers Online, hosts: [wwp.northeastern.edu, "*.wwp.northeastern.edu"] }
  - { name: The Literary Encyclopedia, domains: [litencyc.com] }
  - { name: Columbia Granger's World of Poetry, domains: [columbiagrangers.org] }
  - { name: Columbia International Affairs Online, domains: [ciaonet.org] }
  - { name: World Shakespeare Bibliography, domains: [worldshakesbib.org] }
  - { name: MLA Handbook Plus, domains: [mlahandbookplus.org] }
  - { name: British History Online, domains: [british-history.ac.uk] }
  - { name: British Online Archives, domains: [britishonlinearchives.com, britishonlinearchives.co.uk] }
  - { name: Jisc Historical Texts, hosts: [historicaltexts.jisc.ac.uk, "*.historicaltexts.jisc.ac.uk"] }
  - { name: Churchill Archive, domains: [churchillarchive.com] }
  - { name: Wiley Digital Archives, domains: [wileydigitalarchives.com] }
  - {
      name: eHRAF,
      aliases: [eHRAF World Cultures, eHRAF Archaeology, Human Relations Area Files],
      hosts: [ehrafworldcultures.yale.edu, ehrafarchaeology.yale.edu],
    }
  - { name: Ethnologue, domains: [ethnologue.com] }
  - { name: The HistoryMakers, domains: [thehistorymakers.org] }
  - { name: Visual History Archive, hosts: [vha.usc.edu, vhaonline.usc.edu] }
  - {
      name: Ancestry Library,
      aliases: [Ancestry Library Edition],
      vendors: [ProQuest],
      domains: [ancestrylibrary.com, ancestryinstitution.com, ancestrylibraryedition.co.uk],
    }
  - { name: HeritageQuest Online, domains: [heritagequestonline.com, ancestryheritagequest.com] }
  - { name: Fold3, domains: [fold3.com] }
  - { name: ABC-CLIO Databases, domains: [abc-clio.com] }
  - {
      name: Bloomsbury Fashion Central,
      aliases: [Berg Fashion Library],
      domains: [bloomsburyfashioncentral.com, bergfashionlibrary.com],
    }
  - { name: Bloomsbury Design Library, domains: [bloomsburydesignlibrary.com] }
  - { name: Bloomsbury Architecture Library, domains: [bloomsburyarchitecturelibrary.com] }
  - { name: Bloomsbury Cultural History, domains: [bloomsburyculturalhistory.com] }
  - { name: Bloomsbury Theology and Religion Online, domains: [theologyandreligiononline.com] }
  - { name: Drama Online, vendors: [Bloomsbury], domains: [dramaonlinelibrary.com] }
  - { name: Screen Studies, domains: [screenstudies.com] }
  - { name: A&AePortal, domains: [aaeportal.com] }
  - { name: Bridgeman Education, domains: [bridgemaneducation.com] }
  - { name: Artnet Price Database, domains: [artnet.com] }
  - { name: Artprice, domains: [artprice.com] }
  - { name: Hispanic American Periodicals Index, hosts: [hapi.ucla.edu] }
  - { name: Bar-Ilan Responsa Project, domains: [responsa.co.il] }
  - { name: Otzar HaHochma, domains: [otzar.org] }
  - { name: Al Manhal, domains: [almanhal.com] }
  - { name: Dar Almandumah, domains: [mandumah.com] }
  - { name: Central and Eastern European Online Library, aliases: [CEEOL], domains: [ceeol.com] }
  - { name: Érudit, domains: [erudit.org] }
  - { name: Torrossa, domains: [torrossa.com, torrossa.it], hosts: [digital.casalini.it] }
  - { name: Rivisteweb, domains: [rivisteweb.it] }
  - { name: Dialnet, hosts: [dialnet.unirioja.es] }
  - { name: DigiZeitschriften, domains: [digizeitschriften.de] }
  - { name: Berghahn Journals, domains: [berghahnjournals.com] }
  - { name: Intellect Discover, domains: [intellectdiscover.com] }
  - { name: Chadwyck-Healey Collections, domains: [chadwyck.com, chadwyck.co.uk] }
  - { name: CQ Press Library, aliases: [CQ Researcher, CQ Press], vendors: [Sage], domains: [cqpress.com] }
  - { name: Equinox Journals, hosts: [journal.equinoxpub.com, journals.equinoxpub.com] }
  - { name: John Benjamins e-Platform, domains: [jbe-platform.com] }
  - { name: AustLit, domains: [austlit.edu.au] }
  - { name: Sabinet, domains: [sabinet.co.za] }
  - { name: Scripta Sinica, hosts: [hanchi.ihp.sinica.edu.tw] }
  - { name: Chinese Text Project, domains: [ctext.org] }
  - { name: Quanguo Baokan Suoyin, domains: [cnbksy.com, cnbksy.cn] }
  - { name: Sketch Engine, domains: [sketchengine.eu, sketchengine.co.uk] }
  - { name: English-Corpora.org, domains: [english-corpora.org], hosts: [corpus.byu.edu] }
