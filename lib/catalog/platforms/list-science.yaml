# Science, engineering and mathematics.
# Where a society's domain also holds its shop or its members' pages, only the library's hosts are claimed.
databases:
  - {
      name: Journal Citation Reports,
      aliases: [JCR, InCites Journal Citation Reports],
      vendors: [Clarivate, Thomson Reuters, ISI],
      hosts: [jcr.clarivate.com, jcr.incites.thomsonreuters.com],
      index: true,
    }
  - {
      name: InCites,
      aliases: [InCites Benchmarking & Analytics],
      vendors: [Clarivate],
      hosts: [incites.clarivate.com, incites.thomsonreuters.com],
      index: true,
    }
  - { name: Essential Science Indicators, hosts: [esi.clarivate.com, esi.incites.thomsonreuters.com], index: true }
  - { name: Chemical & Engineering News, hosts: [cen.acs.org] }
  - { name: ReadCube, domains: [readcube.com] }
  - { name: Inspec Analytics, hosts: [inspec-analytics.theiet.org, inspec-analytics-app.theiet.org], index: true }
  - name: American Mathematical Society
    aliases: [AMS]
    hosts: [{ host: www.ams.org, path: "^/(journals|books)/" }, pubs.ams.org]
    titles:
      from:
        - { path: "^/journals/(?<title_key>[a-z]+)(/|$)" }
    examples:
      - { url: "https://www.ams.org/journals/peat/", title_key: "peat" }
  - { name: EMS Press, domains: [ems.press, ems-ph.org] }
  - { name: American Institute of Mathematical Sciences, domains: [aimsciences.org] }
  - { name: IMPAN Journals, domains: [impan.pl] }
  - { name: International Press of Boston, domains: [intlpress.com] }
  - { name: Numdam, domains: [numdam.org] }
  - { name: Centre Mersenne, domains: [centre-mersenne.org] }
  - { name: Astrophysics Data System, hosts: [adsabs.harvard.edu, "*.adsabs.harvard.edu"] }
  - { name: INSPIRE-HEP, domains: [inspirehep.net], index: true }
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
  - { name: British Standards Online, aliases: [BSOL, British Standards], vendors: [BSI], hosts: [bsol.bsigroup.com] }
  - { name: Engineering Workbench, hosts: [ewb.ihs.com] }
  - { name: SAI Global Standards, hosts: [i2i.saiglobal.com] }
  - { name: Nautos, domains: [nautos.de] }
  - { name: Perinorm, domains: [perinorm.com], index: true }
  - { name: MADCAD, domains: [madcad.com] }
  - { name: AccessScience, vendors: [McGraw Hill], domains: [accessscience.com] }
  - { name: ASM Materials Information, hosts: [products.asminternational.org, matdata.asminternational.org] }
  - { name: Total Materia, domains: [totalmateria.com] }
  - { name: ESDU, domains: [esdu.com] }
  - { name: Cambridge Structural Database, hosts: [ccdc.cam.ac.uk, "*.ccdc.cam.ac.uk"] }
  - { name: Inorganic Crystal Structure Database, hosts: [icsd.fiz-karlsruhe.de] }
  - { name: Science of Synthesis, hosts: [science-of-synthesis.thieme.com, sos.thieme.com] }
  - { name: RÖMPP, domains: [roempp.com], hosts: [roempp.thieme.de] }
  - { name: IUCr Journals, hosts: [journals.iucr.org, scripts.iucr.org] }
  - { name: International Tables for Crystallography, hosts: [it.iucr.org] }
  - {
      name: IEEE Computer Society Digital Library,
      aliases: [CSDL, IEEE Computer Society],
      domains: [{ domain: computer.org, path: "^/csdl(/|$)" }],
      hosts: [csdl.computer.org, doi.ieeecomputersociety.org],
    }
  - { name: IEICE Transactions, hosts: [search.ieice.org, globals.ieice.org] }
  - { name: Begell House, hosts: [dl.begellhouse.com] }
  - { name: IOS Press, hosts: [content.iospress.com, ebooks.iospress.nl, iospress.metapress.com] }
  - { name: ASABE Technical Library, hosts: [elibrary.asabe.org] }
  - { name: Acta Horticulturae, domains: [actahort.org] }
  - { name: Inter-Research, domains: [int-res.com] }
  - { name: Schweizerbart, domains: [schweizerbart.de] }
  - { name: Zootaxa and Phytotaxa, domains: [mapress.com] }
  - { name: AAPG Datapages, hosts: [archives.datapages.com] }
  - { name: Digimap, hosts: [digimap.edina.ac.uk] }
  - { name: AES E-Library, domains: [{ domain: aes.org, path: "^/(e-lib|publications/elibrary)" }] }
  - { name: Construction Information Service, hosts: [cis.ihs.com] }
  - { name: DETAIL Inspiration, hosts: [inspiration.detail.de] }
  - { name: BuildingGreen, domains: [buildinggreen.com] }
  - { name: Material ConneXion, domains: [materialconnexion.com] }
  - { name: New Scientist, domains: [newscientist.com] }
  - { name: MIT Technology Review, domains: [technologyreview.com] }
  - { name: protocols.io, domains: [protocols.io] }
  - { name: Bio-protocol, domains: [bio-protocol.org] }
  - name: SpringerOpen
    domains: [springeropen.com]
    titles:
      from:
        - { doi: '^10\.1186/s(?<title_key>\d{5})-' }
        - { host: '^(?<title_key>[^.]+)\.springeropen\.com$', path: "^/$" }
    examples:
      - url: "https://peat.springeropen.com/articles/10.1186/s19999-031-00042-7"
        action: landing
        item_id: "10.1186/s19999-031-00042-7"
        doi: "10.1186/s19999-031-00042-7"
        title_key: "19999"
      - { url: "https://peat.springeropen.com/", title_key: "peat" }
  - { name: eLife, domains: [elifesciences.org] }
  - { name: PeerJ, domains: [peerj.com] }
  - name: Copernicus Publications
    hosts: ["*.copernicus.org"]
    titles:
      from:
        - { host: '^(?<title_key>[^.]+)\.copernicus\.org$', path: "^/($|articles/)" }
      keys:
        publications: null
        meetings: null
    examples:
      - url: "https://peat.copernicus.org/articles/12/345/2031/"
        action: landing
        item_id: "12/345/2031"
        title_key: "peat"
  - name: J-STAGE
    hosts: [jstage.jst.go.jp, "*.jstage.jst.go.jp"]
    titles:
      from:
        - { path: "^/(article|browse)/(?<title_key>[a-z][a-z0-9]*)(/|$)" }
    examples:
      - url: "https://www.jstage.jst.go.jp/article/peat/12/3/12_42/_article"
        action: landing
        item_id: "peat/12/3/12_42/_article"
        title_key: "peat"
  - { name: JDreamIII, domains: [jdream3.com], index: true }
  - { name: Derwent Innovation, domains: [derwentinnovation.com, thomsoninnovation.com] }
  - { name: Orbit Intelligence, domains: [orbit.com] }
  - { name: Espacenet, domains: [espacenet.com] }
  - {
      name: ASM Digital Library,
      aliases: [ASM Handbooks Online],
      hosts: [dl.asminternational.org],
      uses: [Silverchair, Generic],
    }
  - { name: ASTM Digital Library, hosts: [dl.astm.org], uses: [Silverchair, Generic] }
  - { name: Chem Reference, domains: [chem-reference.com] }
  - { name: Chemical Society of Japan Journals, hosts: [journal.csj.jp], uses: [Atypon, Generic] }
  - { name: Ecological Society of America Journals, domains: [esajournals.org], uses: [Atypon, Generic] }
  - { name: The Fibonacci Quarterly, domains: [fq-math.ca], hosts: [fq.math.ca] }
  - { name: Réseau national des bibliothèques de mathématiques, aliases: RNBM, domains: [rnbm.org] }
  - { name: Rika Nenpyo Premium, aliases: Chronological Scientific Tables, domains: [rikanenpyo.jp] }
  - { name: SAM (Arts et Métiers), hosts: [sam.ensam.eu] }
