# E-book and textbook platforms.
databases:
  - {
      name: ACLS Humanities Ebook,
      aliases: [ACLS Humanities],
      domains: [humanitiesebook.org],
      hosts: [{ host: quod.lib.umich.edu, path: '/heb\d{5}' }],
    }
  - { name: National Academies Press, domains: [nap.edu], hosts: [nap.nationalacademies.org] }
  - { name: Skillsoft Books, domains: [books24x7.com, skillport.com, percipio.com] }
  - { name: MyiLibrary, domains: [myilibrary.com] }
  - { name: BibliU, domains: [bibliu.com] }
  - { name: Perlego, domains: [perlego.com] }
  - { name: VitalSource Bookshelf, hosts: [bookshelf.vitalsource.com, online.vitalsource.com, jigsaw.vitalsource.com] }
  - { name: OverDrive, domains: [overdrive.com, libbyapp.com, od-cdn.com] }
  - { name: BorrowBox, domains: [borrowbox.com] }
  - { name: cloudLibrary, domains: [yourcloudlibrary.com] }
  - { name: Wheelers ePlatform, domains: [eplatform.co] }
  - { name: BiblioBoard, domains: [biblioboard.com] }
  - { name: Canada Commons, domains: [canadacommons.ca, deslibris.ca] }
  - { name: utb elibrary, domains: [utb-studi-e-book.de], hosts: [elibrary.utb.de] }
  - { name: Mohr Siebeck eLibrary, domains: [mohrsiebeck.com] }
  - { name: Duncker & Humblot eLibrary, hosts: [elibrary.duncker-humblot.com] }
  - { name: Kohlhammer eLibrary, hosts: [elibrary.kohlhammer.de] }
  - { name: Content-Select, domains: [content-select.com] }
  - { name: Pandoracampus, domains: [pandoracampus.it] }
  - { name: Chaoxing Digital Library, domains: [sslibrary.com] }
  - { name: Apabi, domains: [apabi.com] }
  - { name: OAPEN, domains: [oapen.org] }
  - { name: Directory of Open Access Books, domains: [doabooks.org], index: true }
  - { name: Project Gutenberg, domains: [gutenberg.org] }
  - {
      name: Google Books,
      hosts:
        [
          books.google.com,
          books.google.co.uk,
          books.google.fr,
          books.google.de,
          books.google.ca,
          books.google.com.au,
          books.google.com.sg,
          books.google.co.jp,
        ],
    }
  - { name: 4 Canoes, domains: [4canoes.com] }
  - { name: Chinamaxx, domains: [chinamaxx.net] }
  - { name: University of Michigan Digital Collections, hosts: [quod.lib.umich.edu] }
  - { name: Docnum (Université de Lorraine), hosts: [docnum.univ-lorraine.fr] }
