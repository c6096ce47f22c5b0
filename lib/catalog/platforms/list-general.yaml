# Reference works, discovery services, aggregators and open repositories.
databases:
  - { name: Infobase Databases, domains: [fofweb.com], hosts: [online.infobaselearning.com, online.infobase.com] }
  - { name: Salem Online, hosts: [online.salempress.com] }
  - { name: Europa World, domains: [europaworld.com] }
  - { name: AP Stylebook, domains: [apstylebook.com] }
  - { name: Merriam-Webster Unabridged, hosts: [unabridged.merriam-webster.com] }
  - { name: Macquarie Dictionary, domains: [macquariedictionary.com.au] }
  - { name: Munzinger, domains: [munzinger.de] }
  - { name: Mango Languages, aliases: [Mango], domains: [mangolanguages.com] }
  - { name: Rosetta Stone, domains: [rosettastone.com] }
  - { name: Transparent Language Online, hosts: [library.transparent.com, education.transparent.com] }
  - { name: Choice Reviews, domains: [choicereviews.org, cro2.org, cro3.org] }
  - { name: Cabells, domains: [cabells.com] }
  - { name: Électre, domains: [electre.com], index: true }
  - { name: SciVal, vendors: [Elsevier], domains: [scival.com] }
  - { name: Overton, domains: [overton.io], index: true }
  - { name: Semantic Scholar, domains: [semanticscholar.org] }
  - { name: The Lens, domains: [lens.org], index: true }
  - { name: OpenAlex, domains: [openalex.org], index: true }
  - { name: ResearchGate, domains: [researchgate.net] }
  - { name: Academia.edu, domains: [academia.edu] }
  - { name: WorldCat, aliases: [WorldCat Discovery], vendors: [OCLC], domains: [worldcat.org], index: true }
  - { name: ArchiveGrid, hosts: [{ host: researchworks.oclc.org, path: "^/archivegrid" }], index: true }
  - {
      name: Primo,
      hosts:
        [
          "*.primo.exlibrisgroup.com",
          { host: "*.hosted.exlibrisgroup.com", path: "^/(primo-explore|primo_library|permalink)/" },
        ],
      index: true,
    }
  - { name: Summon, hosts: ["*.summon.serialssolutions.com"], index: true }
  - { name: ERIC (eric.ed.gov), hosts: [eric.ed.gov, "*.eric.ed.gov"] }
  - { name: LearnTechLib, domains: [learntechlib.org, editlib.org] }
  - {
      name: Scholars Portal Journals,
      hosts: [journals.scholarsportal.info, journals1.scholarsportal.info, journals2.scholarsportal.info],
    }
  - { name: Portico, domains: [portico.org] }
  - { name: ISTEX, domains: [istex.fr] }
  - { name: Pascal and Francis, hosts: [pascal-francis.inist.fr], index: true }
  - { name: Sudoc, domains: [sudoc.fr], hosts: [sudoc.abes.fr, "*.sudoc.abes.fr"], index: true }
  - { name: theses.fr, domains: [theses.fr] }
  - { name: Gallica, hosts: [gallica.bnf.fr] }
  - { name: Isidore, domains: [isidore.science, rechercheisidore.fr], index: true }
  - { name: Trove, hosts: [trove.nla.gov.au] }
  - { name: Europeana, domains: [europeana.eu] }
  - { name: Digital Public Library of America, domains: [dp.la] }
  - { name: Internet Archive, domains: [archive.org] }
  - { name: Biodiversity Heritage Library, domains: [biodiversitylibrary.org] }
  - { name: Directory of Open Access Journals, domains: [doaj.org], index: true }
  - { name: CORE, domains: [core.ac.uk] }
  - { name: BASE, domains: [base-search.net], index: true }
  - { name: Zenodo, domains: [zenodo.org] }
  - { name: figshare, domains: [figshare.com] }
  - { name: OSF, domains: [osf.io] }
  - name: SciELO
    domains:
      [scielo.org, scielo.br, scielo.cl, scielo.org.mx, scielo.org.co, scielo.org.ar, scielo.org.za, scielosp.org]
    hosts: [scielo.isciii.es]
    titles:
      from:
        - { path: '\.php$', query: { pid: '^S?(?<issn>\d{4}-\d{3}[\dx])' } }
        - { path: "^/j/(?<title_key>[a-z]+)(/|$)" }
    examples:
      - { url: "https://www.scielo.br/scielo.php?script=sci_arttext&pid=S1234-56792031000100007", issn: 1234-5679 }
      - { url: "https://www.scielo.br/j/turfa/", title_key: "turfa" }
  - { name: Redalyc, domains: [redalyc.org] }
  - { name: African Journals Online, domains: [ajol.info], uses: OJS }
  - { name: EThOS, hosts: [ethos.bl.uk] }
  - { name: CQVIP, domains: [cqvip.com] }
  - { name: NDL Digital Collections, hosts: [dl.ndl.go.jp] }
  - { name: RISS, domains: [riss.kr] }
  - { name: eLIBRARY.RU, domains: [elibrary.ru] }
  # The resolver only redirects, and the publisher's page is what counts.
  - name: DOI resolver
    domains: [doi.org]
    rules:
      - { action: none, path: '^/(doi:)?(?<doi>10\.\d+/.+)$', item: [] }
    examples:
      - { url: "https://doi.org/10.5555/Moss.42", doi: 10.5555/moss.42 }
  - { name: Streamglish, domains: [streamglish.com] }
