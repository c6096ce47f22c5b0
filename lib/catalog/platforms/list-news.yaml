# Newspapers, magazines and their archives.
databases:
  - { name: Olive e-papers, domains: [olivesoftware.com] }
  - { name: Barron's, domains: [barrons.com] }
  - { name: The Atlantic, domains: [theatlantic.com] }
  - { name: The New Yorker, domains: [newyorker.com] }
  - { name: Harper's Magazine, domains: [harpers.org] }
  - { name: Foreign Affairs, domains: [foreignaffairs.com] }
  - { name: The Chronicle of Philanthropy, domains: [philanthropy.com] }
  - { name: Times Higher Education, domains: [timeshighereducation.com, timeshighereducation.co.uk] }
  - { name: Education Week, domains: [edweek.org] }
  - { name: The New York Review of Books, domains: [nybooks.com] }
  - { name: London Review of Books, domains: [lrb.co.uk] }
  - { name: The Times Literary Supplement, domains: [the-tls.co.uk, the-tls.com] }
  - { name: Consumer Reports, domains: [consumerreports.org] }
  - { name: Africa Confidential, domains: [africa-confidential.com] }
  - { name: British Newspaper Archive, domains: [britishnewspaperarchive.co.uk] }
  - { name: UKPressOnline, domains: [ukpressonline.co.uk] }
  - { name: Accessible Archives, domains: [accessible.com, accessible-archives.com] }
  - { name: East View, hosts: [dlib.eastview.com, gpa.eastview.com, online.eastview.com, on-demand.eastview.com] }
  - { name: Integrum, domains: [integrumworld.com, integrum.ru] }
  - { name: Vanderbilt Television News Archive, hosts: [tvnews.vanderbilt.edu] }
  - { name: Chronicling America, hosts: [chroniclingamerica.loc.gov] }
  - { name: Cafeyn, domains: [cafeyn.co, lekiosk.com] }
  - { name: RetroNews, domains: [retronews.fr] }
  - { name: Le Monde diplomatique, domains: [monde-diplomatique.fr] }
  - { name: Alternatives Économiques, domains: [alternatives-economiques.fr] }
  - { name: AEF info, domains: [aefinfo.fr] }
  - { name: GENIOS, domains: [genios.de] }
  - { name: F.A.Z.-Bibliotheksportal, domains: [faz-biblionet.de] }
  - { name: Süddeutsche Zeitung Archiv, hosts: [archiv.szarchiv.de, librarynet.szarchiv.de] }
  - { name: Retriever Mediearkivet, domains: [retriever-info.com] }
  - { name: Australian Financial Review, domains: [afr.com] }
  - { name: NewspaperSG, hosts: [{ host: eresources.nlb.gov.sg, path: "^/newspapers" }] }
  - { name: The Straits Times, domains: [straitstimes.com] }
  - { name: South China Morning Post, domains: [scmp.com] }
  - { name: WiseNews, domains: [wisers.net] }
  - { name: Caixin, domains: [caixin.com, caixinglobal.com] }
  - { name: Nikkei Telecom, hosts: [t21.nikkei.co.jp, t21ipau.nikkei.co.jp] }
  - { name: Nikkei Asia, hosts: [asia.nikkei.com] }
  - { name: Yomidas, hosts: [database.yomiuri.co.jp, yomidas.yomiuri.co.jp] }
  - { name: The Japan Times, domains: [japantimes.co.jp] }
  - {
      name: Campus Review,
      domains: [campusreview.com.au],
      hosts: [{ host: viewer.joomag.com, path: "^/campus-review" }],
    }
  - { name: Moazine, domains: [moazine.com] }
  - { name: Vocable, domains: [vocable.fr] }
