# Clinical reference, drug information and anatomy.
databases:
  - name: DynaMed
    aliases: [DynaMed Plus]
    vendors: [EBSCO]
    domains: [dynamed.com]
    uses: [Generic]
    rules:
      - {
          action: view,
          path: "^/(condition|drug-monograph|drug-review|approach-to|management|evaluation|prevention|procedure|device|lab-monograph|calculators?|quality-improvement)/(?<item>[^/]+)",
        }
      - { action: view, path: '^/topics/dmp~AN~(?<item>T\d+)' }
      # One search makes a second call, for the counts beside its filters.
      - { action: none, path: "^/api/search/", query: { size: "^0$" } }
      - { action: search, path: '^/api/(search/v\d+/search|BuzzDmpSearch)$', text: term }
    examples:
      - { url: "https://www.dynamed.com/condition/marsh-fever", action: view, item_id: marsh-fever }
      - { url: "https://www.dynamed.com/topics/dmp~AN~T470011/Marsh-fever", action: view, item_id: T470011 }
      - { url: "https://www.dynamed.com/api/search/v6/search?term=ague&size=0" }
      - { url: "https://www.dynamed.com/api/search/v6/search?term=ague", action: search, search_text: ague }
  - name: UpToDate Lexidrug
    aliases: [Lexicomp, Lexidrug]
    vendors: [Wolters Kluwer]
    hosts: [online.lexi.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/lco/action/doc/retrieve/docid/(?<item>[^/]+/\d+)' }
    examples:
      - {
          url: "https://online.lexi.com/lco/action/doc/retrieve/docid/patch_f/4711",
          action: view,
          item_id: patch_f/4711,
        }
  - name: NatMed Pro
    aliases: [Natural Medicines, Natural Standard]
    vendors: [TRC]
    domains: [naturalstandard.com]
    hosts: [naturalmedicines.therapeuticresearch.com, naturaldatabase.therapeuticresearch.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/databases/.+\.aspx$', query: '(^|&)(product|condition)id=(?<item>\d+)' }
      - { action: view, path: "^/Data/(ProMonographs|PatientHandouts?)/(?<item>[^/]+)" }
    examples:
      - {
          url: "https://naturalmedicines.therapeuticresearch.com/databases/sports-medicine/professional.aspx?productid=4711",
          action: view,
          item_id: "4711",
        }
      - {
          url: "https://naturalmedicines.therapeuticresearch.com/Data/ProMonographs/Bog-Myrtle",
          action: view,
          item_id: Bog-Myrtle,
        }
  - name: MedicinesComplete
    vendors: [Pharmaceutical Press]
    domains: [medicinescomplete.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/mc/(?<item>[^/]+/[^/]+/[^/]*\d[^/]*)\.htm$' }
    examples:
      - {
          url: "https://www.medicinescomplete.com/mc/martindale/current/4711-a.htm",
          action: view,
          item_id: martindale/current/4711-a,
        }
  - { name: PharmacyLibrary, domains: [pharmacylibrary.com], uses: [Atypon, Generic] }
  - name: British Pharmacopoeia
    domains: [pharmacopoeia.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(?<item>bp-\d{4}/(monographs|formulated-[a-z]+|herbal[a-z-]*|appendices)/.+)\.html$' }
    examples:
      - {
          url: "https://www.pharmacopoeia.com/bp-2031/monographs/bog-myrtle.html",
          action: view,
          item_id: bp-2031/monographs/bog-myrtle,
        }
  - name: STAT!Ref
    vendors: [Teton Data Systems]
    domains: [statref.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(WebAPI/)?Document(Content)?\.aspx$', item: [docAddress, DocId] }
      - { action: view, path: "^/document/(?<item>[^/]+)$" }
    examples:
      - { url: "https://online.statref.com/Document.aspx?docAddress=aB4711", action: view, item_id: aB4711 }
      - { url: "https://online.statref.com/document/aBcD", action: view, item_id: aBcD }
  - name: R2 Digital Library
    aliases: [R2 Library]
    vendors: [Rittenhouse]
    domains: [r2library.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/resource/detail/(?<item>[\dx]+/[^/]+)' }
      - { action: landing, path: '^/resource/title/(?<item>[\dx]+)' }
    examples:
      - {
          url: "https://www.r2library.com/resource/detail/0000047110/ch0004s0042",
          action: view,
          item_id: 0000047110/ch0004s0042,
        }
      - { url: "https://www.r2library.com/Resource/Title/0000047110", action: landing, item_id: "0000047110" }
  - name: Unbound Medicine
    domains: [unboundmedicine.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/[^/]+/view/(?<item>[^/]+/\d+)' }
      - { action: landing, path: '^/medline/citation/(?<item>\d+)' }
    examples:
      - {
          url: "https://www.unboundmedicine.com/nursingcentral/view/Marsh-Guide/4711/all/Ague",
          action: view,
          item_id: Marsh-Guide/4711,
        }
      - { url: "https://www.unboundmedicine.com/medline/citation/4711/Ague", action: landing, item_id: "4711" }
  - name: Johns Hopkins Guides
    domains: [hopkinsguides.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/hopkins/view/(?<item>[^/]+/\d+)' }
    examples:
      - {
          url: "https://www.hopkinsguides.com/hopkins/view/Marsh_Guide/4711/all/Ague",
          action: view,
          item_id: Marsh_Guide/4711,
        }
  - name: Acland's Video Atlas of Human Anatomy
    domains: [aclandanatomy.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/MultimediaPlayer\.aspx$', item: multimediaId }
    examples:
      - { url: "https://aclandanatomy.com/MultimediaPlayer.aspx?multimediaId=4711", action: view, item_id: "4711" }
  - name: Bates' Visual Guide
    domains: [batesvisualguide.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/MultimediaPlayer\.aspx$', item: multimediaId }
    examples:
      - { url: "https://batesvisualguide.com/MultimediaPlayer.aspx?multimediaId=4711", action: view, item_id: "4711" }
  - name: Anatomy.tv
    aliases: [Primal Pictures]
    domains: [anatomy.tv]
    uses: [Generic]
    rules:
      # The viewer keeps the title after a #, which no log holds.
      - { action: view, path: '^/anatomytv/html5ui[^/]*/(index\.html)?$' }
    examples:
      - { url: "https://www.anatomy.tv/anatomytv/html5ui_2031/", action: view }
  - name: IMAIOS e-Anatomy
    domains: [imaios.com]
    uses: [Generic]
    rules:
      - {
          action: view,
          path: "^/[a-z]{2}/(?<item>(e-anatomy|vet-anatomy|e-mri)/[^/]+/[^/]+|e-Courses/[^/]+/.+|e-Cases/Channels/[^/]+/[^/]+/[^/]+)$",
        }
    examples:
      - { url: "https://www.imaios.com/de/e-anatomy/limbs/knee-mri", action: view, item_id: e-anatomy/limbs/knee-mri }
  - name: eVIDAL
    domains: [evidal.fr]
    hosts: [evidal.vidal.fr]
    uses: [Generic]
    rules:
      - {
          action: view,
          path: '^/(?<item>(medicament|substance|recos?|parapharmacie|dm)/([a-z]+/)?\d+)(/[^/]+\.html)?$',
        }
      - { action: view, path: '^/(?<item>(medicament|substance|parapharmacie)/[^/]+-\d+)\.html$' }
    examples:
      - { url: "https://evidal.vidal.fr/recos/details/4711/paludisme.html", action: view, item_id: recos/details/4711 }
      - {
          url: "https://evidal.vidal.fr/medicament/tourbine_5_mg-4711.html",
          action: view,
          item_id: medicament/tourbine_5_mg-4711,
        }
  - name: Therapeutic Guidelines
    hosts: [app.tg.org.au, tgldcdp.tg.org.au, online.tg.org.au]
    uses: [Generic]
    rules:
      - { action: view, path: "^/viewTopic$", item: topicfile }
      - { action: search, path: "^/searchAction$", text: appendedinputbuttons }
    examples:
      - { url: "https://tgldcdp.tg.org.au/viewTopic?topicfile=marsh-fever", action: view, item_id: marsh-fever }
      - { url: "https://tgldcdp.tg.org.au/searchAction?appendedinputbuttons=ague", action: search, search_text: ague }
  - name: Australian Medicines Handbook
    hosts: [amhonline.amh.net.au, childrens.amh.net.au, agedcare.amh.net.au]
    uses: [Generic]
    rules:
      - { action: view, path: "^/(?<item>chapters/[^/]+/[^/]+/.+|monographs/[^/]+)$" }
    examples:
      - {
          url: "https://amhonline.amh.net.au/chapters/skin/balms/bog-myrtle",
          action: view,
          item_id: chapters/skin/balms/bog-myrtle,
        }
  - name: MIMS Online
    domains: [mimsonline.com.au, emims.com.au]
    uses: [Generic]
    rules:
      - { action: view, path: '^/Search/(AbbrPI|FullPI|CMI[a-z]*)\.aspx$', query: { ID: '^(?<item>\d+(_\d+)?)$' } }
      - { action: search, path: '^/Search/[a-z]+\.aspx$', query: { searchKeyword: "(?<text>.+)" } }
    examples:
      - { url: "https://www.mimsonline.com.au/Search/FullPI.aspx?ID=4711_2", action: view, item_id: "4711_2" }
      - {
          url: "https://www.mimsonline.com.au/Search/Search.aspx?searchKeyword=quinine",
          action: search,
          search_text: quinine,
        }
