# Reference works, discovery services, aggregators and open repositories.
databases:
  - {
      name: Britannica Academic,
      aliases: [Encyclopaedia Britannica, Encyclopedia Britannica, Britannica Online],
      hosts: [academic.eb.com, search.eb.com],
    }
  - {
      name: Britannica School and Library,
      hosts: [school.eb.com, library.eb.com, school.eb.co.uk, library.eb.co.uk, school.eb.com.au, library.eb.com.au],
    }
  - { name: Britannica ImageQuest, hosts: [quest.eb.com] }
  - {
      name: Credo Reference,
      aliases: [Credo, Credo Academic Core],
      vendors: [Infobase],
      domains: [credoreference.com, xreferplus.com],
    }
  - { name: World Book Online, domains: [worldbookonline.com] }
  - { name: Infobase Databases, domains: [fofweb.com], hosts: [online.infobaselearning.com, online.infobase.com] }
  - { name: Salem Online, hosts: [online.salempress.com] }
  - { name: Europa World, domains: [europaworld.com] }
  - {
      name: Chicago Manual of Style Online,
      aliases: [Chicago Manual of Style, CMOS],
      domains: [chicagomanualofstyle.org],
    }
  - { name: AP Stylebook, domains: [apstylebook.com] }
  - { name: Merriam-Webster Unabridged, hosts: [unabridged.merriam-webster.com] }
  - { name: Macquarie Dictionary, domains: [macquariedictionary.com.au] }
  - { name: Encyclopædia Universalis, domains: [universalis-edu.com, universalis.fr] }
  - { name: Le Robert, hosts: [grandrobert.lerobert.com, petitrobert.lerobert.com, gr.bvdep.com, pr.bvdep.com] }
  - { name: Brockhaus, domains: [brockhaus.de] }
  - { name: Munzinger, domains: [munzinger.de] }
  - { name: JapanKnowledge, domains: [japanknowledge.com, jkn21.com] }
  - { name: Mango Languages, aliases: [Mango], domains: [mangolanguages.com] }
  - { name: Rosetta Stone, domains: [rosettastone.com] }
  - { name: Transparent Language Online, hosts: [library.transparent.com, education.transparent.com] }
  - { name: LearningExpress Library, domains: [learningexpresshub.com, learningexpresslibrary3.com] }
  - {
      name: Ulrichsweb,
      aliases: [Ulrich's, Ulrich's Periodicals Directory],
      vendors: [ProQuest],
      domains: [ulrichsweb.com],
      hosts: [ulrichsweb.serialssolutions.com],
    }
  - { name: Books in Print, domains: [booksinprint.com] }
  - { name: Choice Reviews, domains: [choicereviews.org, cro2.org, cro3.org] }
  - { name: Cabells, domains: [cabells.com] }
  - { name: Électre, domains: [electre.com] }
  - { name: Dimensions, domains: [dimensions.ai] }
  - { name: SciVal, vendors: [Elsevier], domains: [scival.com] }
  - { name: Overton, domains: [overton.io] }
  - { name: scite, domains: [scite.ai] }
  - { name: Semantic Scholar, domains: [semanticscholar.org] }
  - { name: The Lens, domains: [lens.org] }
  - { name: OpenAlex, domains: [openalex.org] }
  - { name: ResearchGate, domains: [researchgate.net] }
  - { name: Academia.edu, domains: [academia.edu] }
  - { name: WorldCat, aliases: [WorldCat Discovery], vendors: [OCLC], domains: [worldcat.org] }
  - { name: FirstSearch, vendors: [OCLC], hosts: [firstsearch.oclc.org, "*.firstsearch.oclc.org"] }
  - { name: ArchiveGrid, hosts: [{ host: researchworks.oclc.org, path: "^/archivegrid" }] }
  - {
      name: Primo,
      hosts:
        [
          "*.primo.exlibrisgroup.com",
          { host: "*.hosted.exlibrisgroup.com", path: "^/(primo-explore|primo_library|permalink)/" },
        ],
    }
  - { name: Summon, hosts: ["*.summon.serialssolutions.com"] }
  - { name: BrowZine and LibKey, domains: [browzine.com, libkey.io, thirdiron.com] }
  - { name: ERIC (eric.ed.gov), hosts: [eric.ed.gov, "*.eric.ed.gov"] }
  - { name: LearnTechLib, domains: [learntechlib.org, editlib.org] }
  - {
      name: Scholars Portal Journals,
      hosts: [journals.scholarsportal.info, journals1.scholarsportal.info, journals2.scholarsportal.info],
    }
  - { name: Portico, domains: [portico.org] }
  - { name: ISTEX, domains: [istex.fr] }
  - { name: Pascal and Francis, hosts: [pascal-francis.inist.fr] }
  - { name: Sudoc, domains: [sudoc.fr], hosts: [sudoc.abes.fr, "*.sudoc.abes.fr"] }
  - { name: theses.fr, domains: [theses.fr] }
  - { name: Gallica, hosts: [gallica.bnf.fr] }
  - { name: Isidore, domains: [isidore.science, rechercheisidore.fr] }
  - { name: Informit, domains: [informit.org, informit.com.au] }
  - { name: Trove, hosts: [trove.nla.gov.au] }
  - { name: Europeana, domains: [europeana.eu] }
  - { name: Digital Public Library of America, domains: [dp.la] }
  - { name: Internet Archive, domains: [archive.org] }
  - { name: Biodiversity Heritage Library, domains: [biodiversitylibrary.org] }
  - { name: Directory of Open Access Journals, domains: [doaj.org] }
  - { name: CORE, domains: [core.ac.uk] }
  - { name: BASE, domains: [base-search.net] }
  - { name: Zenodo, domains: [zenodo.org] }
  - { name: figshare, domains: [figshare.com] }
  - { name: OSF, domains: [osf.io] }
  - {
      name: SciELO,
      domains:
        [scielo.org, scielo.br, scielo.cl, scielo.org.mx, scielo.org.co, scielo.org.ar, scielo.org.za, scielosp.org],
      hosts: [scielo.isciii.es],
    }
  - { name: Redalyc, domains: [redalyc.org] }
  - { name: African Journals Online, domains: [ajol.info], uses: OJS }
  - { name: EThOS, hosts: [ethos.bl.uk] }
  - { name: Wanfang Data, domains: [wanfangdata.com.cn, wanfangdata.com] }
  - { name: CQVIP, domains: [cqvip.com] }
  - { name: Airiti Library, domains: [airitilibrary.com, airitilibrary.cn] }
  - { name: CiNii, hosts: [ci.nii.ac.jp, cir.nii.ac.jp] }
  - { name: NDL Digital Collections, hosts: [dl.ndl.go.jp] }
  - { name: MagazinePlus, hosts: [web.nichigai.co.jp] }
  - { name: DBpia, domains: [dbpia.co.kr, dbpia.com] }
  - { name: KISS, hosts: [kiss.kstudy.com] }
  - { name: RISS, domains: [riss.kr] }
  - { name: eLIBRARY.RU, domains: [elibrary.ru] }
  # The resolver only redirects, and the publisher's page is what counts.
  - name: DOI resolver
    domains: [doi.org]
    rules:
      - { action: none, path: '^/(doi:)?(?<doi>10\.\d+/.+)$', item: [] }
    examples:
      - { url: "https://doi.org/10.5555/Moss.42", doi: 10.5555/moss.42 }
