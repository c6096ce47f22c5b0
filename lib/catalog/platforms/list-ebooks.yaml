# E-book and textbook platforms.
databases:
  - { name: ACLS Humanities Ebook, aliases: [ACLS Humanities], domains: [humanitiesebook.org] }
  - { name: Routledge Handbooks Online, domains: [routledgehandbooks.com] }
  - { name: Fulcrum, domains: [fulcrum.org] }
  - { name: Bloomsbury Collections, domains: [bloomsburycollections.com] }
  - { name: Elgaronline, aliases: [Edward Elgar], domains: [elgaronline.com] }
  - { name: Manchester Hive, domains: [manchesterhive.com, manchesteropenhive.com] }
  - { name: Bristol University Press Digital, domains: [bristoluniversitypressdigital.com] }
  - { name: IGI Global, aliases: [InfoSci], domains: [igi-global.com] }
  - { name: MIT CogNet, hosts: [cognet.mit.edu] }
  - { name: National Academies Press, domains: [nap.edu], hosts: [nap.nationalacademies.org] }
  - { name: Skillsoft Books, domains: [books24x7.com, skillport.com, percipio.com] }
  - { name: VLeBooks, domains: [vlebooks.com, vlereader.com] }
  - { name: Dawsonera, domains: [dawsonera.com] }
  - { name: MyiLibrary, domains: [myilibrary.com] }
  - { name: Kortext, domains: [kortext.com] }
  - { name: BibliU, domains: [bibliu.com] }
  - { name: Perlego, domains: [perlego.com] }
  - { name: VitalSource Bookshelf, hosts: [bookshelf.vitalsource.com, online.vitalsource.com, jigsaw.vitalsource.com] }
  - { name: OverDrive, domains: [overdrive.com, libbyapp.com, od-cdn.com] }
  - { name: BorrowBox, domains: [borrowbox.com] }
  - { name: cloudLibrary, domains: [yourcloudlibrary.com] }
  - { name: Wheelers ePlatform, domains: [eplatform.co] }
  - { name: BiblioBoard, domains: [biblioboard.com] }
  - {
      name: Scholars Portal Books,
      hosts: [books.scholarsportal.info, books1.scholarsportal.info, books2.scholarsportal.info],
    }
  - { name: Canada Commons, domains: [canadacommons.ca, deslibris.ca] }
  - { name: Policy Commons, domains: [policycommons.net] }
  - { name: ScholarVox, domains: [scholarvox.com, cyberlibris.com] }
  - { name: Bibliothèque Numérique ENI, domains: [eni-training.com, mediapluspro.com] }
  - { name: Harmathèque, domains: [harmatheque.com] }
  - { name: Numilog, domains: [numilog.com] }
  - { name: Nomos eLibrary, domains: [nomos-elibrary.de, inlibra.com] }
  - { name: Beck eLibrary, domains: [beck-elibrary.de] }
  - { name: utb elibrary, domains: [utb-studi-e-book.de], hosts: [elibrary.utb.de] }
  - { name: Mohr Siebeck eLibrary, domains: [mohrsiebeck.com] }
  - { name: Duncker & Humblot eLibrary, hosts: [elibrary.duncker-humblot.com] }
  - { name: Kohlhammer eLibrary, hosts: [elibrary.kohlhammer.de] }
  - { name: Content-Select, domains: [content-select.com] }
  - { name: Peter Lang, domains: [peterlang.com] }
  - { name: Digitalia, domains: [digitaliapublishing.com] }
  - { name: eLibro, domains: [elibro.net] }
  - { name: Pandoracampus, domains: [pandoracampus.it] }
  - { name: Duxiu, domains: [duxiu.com] }
  - { name: Chaoxing Digital Library, domains: [sslibrary.com] }
  - { name: Apabi, domains: [apabi.com] }
  - { name: Airiti Books, domains: [airitibooks.com] }
  - { name: Maruzen eBook Library, hosts: [elib.maruzen.co.jp] }
  - { name: KinoDen, hosts: [kinoden.kinokuniya.co.jp] }
  - { name: OAPEN, domains: [oapen.org] }
  - { name: Directory of Open Access Books, domains: [doabooks.org] }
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
