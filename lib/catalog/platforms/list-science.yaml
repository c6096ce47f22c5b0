# Science, engineering and mathematics.
# Where a society's domain also holds its shop or its members' pages, only the library's hosts are claimed.
databases:
  - {
      name: Engineering Village,
      aliases: [Compendex, Ei Compendex, Ei Village],
      vendors: [Elsevier],
      domains: [engineeringvillage.com, engineeringvillage2.org, engineeringvillage2.com],
    }
  - {
      name: Journal Citation Reports,
      aliases: [JCR, InCites Journal Citation Reports],
      vendors: [Clarivate, Thomson Reuters, ISI],
      hosts: [jcr.clarivate.com, jcr.incites.thomsonreuters.com],
    }
  - {
      name: InCites,
      aliases: [InCites Benchmarking & Analytics],
      vendors: [Clarivate],
      hosts: [incites.clarivate.com, incites.thomsonreuters.com],
    }
  - { name: Essential Science Indicators, hosts: [esi.clarivate.com, esi.incites.thomsonreuters.com] }
  - { name: SpringerMaterials, hosts: [materials.springer.com], domains: [springermaterials.com] }
  - { name: Springer Nature Experiments, hosts: [experiments.springernature.com], domains: [springerprotocols.com] }
  - { name: Chemical & Engineering News, hosts: [cen.acs.org] }
  - { name: ReadCube, domains: [readcube.com] }
  - { name: Reaxys, vendors: [Elsevier], domains: [reaxys.com] }
  - { name: Geofacets, domains: [geofacets.com] }
  - { name: Inspec Analytics, hosts: [inspec-analytics.theiet.org, inspec-analytics-app.theiet.org] }
  - {
      name: American Mathematical Society,
      aliases: [AMS],
      hosts: [{ host: www.ams.org, path: "^/(journals|books)/" }, pubs.ams.org],
    }
  - { name: IET Digital Library, aliases: [IET], domains: [ietdl.org], hosts: [digital-library.theiet.org] }
  - { name: CSIRO Publishing, hosts: [publish.csiro.au, "*.publish.csiro.au"] }
  - { name: zbMATH, domains: [zbmath.org, zentralblatt-math.org] }
  - { name: EMS Press, domains: [ems.press, ems-ph.org] }
  - { name: American Institute of Mathematical Sciences, domains: [aimsciences.org] }
  - { name: IMPAN Journals, domains: [impan.pl] }
  - { name: Microbiology Society Journals, domains: [microbiologyresearch.org, sgmjournals.org] }
  - { name: Human Kinetics Journals, hosts: [journals.humankinetics.com] }
  - { name: Mathematical Sciences Publishers, domains: [msp.org] }
  - { name: International Press of Boston, domains: [intlpress.com] }
  - { name: Numdam, domains: [numdam.org] }
  - { name: Centre Mersenne, domains: [centre-mersenne.org] }
  - { name: Astrophysics Data System, hosts: [adsabs.harvard.edu, "*.adsabs.harvard.edu"] }
  - { name: INSPIRE-HEP, domains: [inspirehep.net] }
  - {
      name: EDP Sciences,
      domains:
        [
          edpsciences.org,
          aanda.org,
          epj-conferences.org,
          e3s-conferences.org,
          matec-conferences.org,
          shs-conferences.org,
          esaim-cocv.org,
          esaim-m2an.org,
          esaim-ps.org,
          rairo-ro.org,
          rairo-ita.org,
          epjap.org,
          medecinesciences.org,
          radioprotection.org,
        ],
    }
  - {
      name: ASTM Compass,
      aliases: [ASTM, ASTM Standards, ASTM International],
      hosts: [compass.astm.org, enterprise.astm.org, enterprise2.astm.org],
    }
  - {
      name: SAE Mobilus,
      aliases: [SAE, SAE International, SAE Technical Papers],
      hosts: [saemobilus.sae.org, digitallibrary.sae.org],
    }
  - { name: British Standards Online, aliases: [BSOL, British Standards], vendors: [BSI], hosts: [bsol.bsigroup.com] }
  - { name: Engineering Workbench, hosts: [ewb.ihs.com] }
  - { name: Techstreet Enterprise, hosts: [subscriptions.techstreet.com] }
  - { name: SAI Global Standards, hosts: [i2i.saiglobal.com] }
  - { name: Nautos, domains: [nautos.de] }
  - { name: Perinorm, domains: [perinorm.com] }
  - { name: AFNOR COBAZ, hosts: [cobaz.afnor.org, sagaweb.afnor.org] }
  - { name: MADCAD, domains: [madcad.com] }
  - { name: Techniques de l'Ingénieur, domains: [techniques-ingenieur.fr] }
  - { name: Kheox, domains: [kheox.fr] }
  - { name: Batipédia, domains: [batipedia.com] }
  - { name: AccessEngineering, vendors: [McGraw Hill], domains: [accessengineeringlibrary.com] }
  - { name: AccessScience, vendors: [McGraw Hill], domains: [accessscience.com] }
  - { name: ASM Materials Information, hosts: [products.asminternational.org, matdata.asminternational.org] }
  - { name: Total Materia, domains: [totalmateria.com] }
  - { name: ESDU, domains: [esdu.com] }
  - { name: CHEMnetBASE, domains: [chemnetbase.com, hbcponline.com, hbcpnetbase.com] }
  - { name: Cambridge Structural Database, hosts: [ccdc.cam.ac.uk, "*.ccdc.cam.ac.uk"] }
  - { name: Inorganic Crystal Structure Database, hosts: [icsd.fiz-karlsruhe.de] }
  - { name: Science of Synthesis, hosts: [science-of-synthesis.thieme.com, sos.thieme.com] }
  - { name: RÖMPP, domains: [roempp.com], hosts: [roempp.thieme.de] }
  - { name: IUCr Journals, hosts: [journals.iucr.org, scripts.iucr.org] }
  - { name: International Tables for Crystallography, hosts: [it.iucr.org] }
  - { name: Scientific.Net, domains: [scientific.net] }
  - {
      name: IEEE Computer Society Digital Library,
      aliases: [CSDL, IEEE Computer Society],
      domains: [{ domain: computer.org, path: "^/csdl(/|$)" }],
      hosts: [csdl.computer.org, doi.ieeecomputersociety.org],
    }
  - { name: IEICE Transactions, hosts: [search.ieice.org, globals.ieice.org] }
  - { name: Now Publishers, domains: [nowpublishers.com] }
  - { name: Begell House, hosts: [dl.begellhouse.com] }
  - { name: Bentham Science, domains: [eurekaselect.com, benthamscience.com, benthamdirect.com] }
  - { name: IOS Press, hosts: [content.iospress.com, ebooks.iospress.nl, iospress.metapress.com] }
  - { name: Birds of the World, domains: [birdsoftheworld.org, birdsna.org, hbw.com], hosts: [bna.birds.cornell.edu] }
  - { name: CAB Direct, domains: [cabdirect.org] }
  - { name: ASABE Technical Library, hosts: [elibrary.asabe.org] }
  - { name: Acta Horticulturae, domains: [actahort.org] }
  - { name: Inter-Research, domains: [int-res.com] }
  - { name: Schweizerbart, domains: [schweizerbart.de] }
  - { name: Zootaxa and Phytotaxa, domains: [mapress.com] }
  - { name: AAPG Datapages, hosts: [archives.datapages.com] }
  - { name: EarthDoc, domains: [earthdoc.org], hosts: [earthdoc.eage.org] }
  - { name: American Meteorological Society, aliases: [AMS], hosts: [journals.ametsoc.org] }
  - { name: Digimap, hosts: [digimap.edina.ac.uk] }
  - { name: AES E-Library, domains: [{ domain: aes.org, path: "^/(e-lib|publications/elibrary)" }] }
  - { name: Construction Information Service, hosts: [cis.ihs.com] }
  - { name: DETAIL Inspiration, hosts: [inspiration.detail.de] }
  - { name: BuildingGreen, domains: [buildinggreen.com] }
  - { name: Material ConneXion, domains: [materialconnexion.com] }
  - { name: Scientific American, domains: [scientificamerican.com] }
  - { name: New Scientist, domains: [newscientist.com] }
  - { name: MIT Technology Review, domains: [technologyreview.com] }
  - { name: protocols.io, domains: [protocols.io] }
  - { name: Bio-protocol, domains: [bio-protocol.org] }
  - { name: SpringerOpen, domains: [springeropen.com] }
  - { name: Frontiers, domains: [frontiersin.org] }
  - { name: Hindawi, domains: [hindawi.com] }
  - { name: eLife, domains: [elifesciences.org] }
  - { name: PeerJ, domains: [peerj.com] }
  - { name: Copernicus Publications, hosts: ["*.copernicus.org"] }
  - { name: J-STAGE, hosts: [jstage.jst.go.jp, "*.jstage.jst.go.jp"] }
  - { name: JDreamIII, domains: [jdream3.com] }
  - { name: Derwent Innovation, domains: [derwentinnovation.com, thomsoninnovation.com] }
  - { name: Orbit Intelligence, domains: [orbit.com] }
  - { name: Espacenet, domains: [espacenet.com] }
