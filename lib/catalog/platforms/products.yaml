# What the aggregators' products hold. It tells cost_per_use what it cannot measure, and changes no count.
# A bundle also includes whatever its parts do. A larger edition counts as a bundle of the smaller one, and so does
# an interface that searches several products under a code of its own.
databases:
  - name: ProQuest
    bundles:
      ABI/INFORM Collection: [ABI/INFORM Global, ABI/INFORM Trade & Industry, ABI/INFORM Dateline]
      Early Modern Books: [Early English Books Online]
      Global Newsstream: [U.S. Newsstream, Canadian Newsstream, International Newsstream, Global Breaking Newswires]
      International Newsstream: [Latin American Newsstream]
      Literature Online: [African American Poetry, American Poetry, Canadian Poetry]
      ProQuest Central:
        - ABI/INFORM Collection
        - Criminal Justice Database
        - Global Newsstream
        - Nursing & Allied Health Database
        - Research Library
        - Science Database
      ProQuest Central Premium: [ProQuest Central]
      ProQuest Dissertations & Theses Global: [ProQuest Dissertations & Theses A&I]
      ProQuest One Academic: [ProQuest Central, ProQuest Dissertations & Theses Global]
      ProQuest One Business: [ABI/INFORM Collection]
      ProQuest One Literature: [Literature Online, Black Women Writers]
      Research Library: ["Research Library: Health & Medicine"]
      U.S. Major Dailies: [The Wall Street Journal, The Washington Post]
      U.S. Newsstream: [U.S. Major Dailies]
    indexes:
      - APA PsycInfo
      - Applied Social Sciences Index & Abstracts
      - "C19: The Nineteenth Century Index"
      - ComDisDome
      - International Bibliography of the Social Sciences
      - Linguistics and Language Behavior Abstracts
      - MEDLINE
      - PAIS Index
      - Periodicals Index Online
      - Philosopher's Index
      - ProQuest Dissertations & Theses A&I
      - PTSDpubs
      - Social Services Abstracts
      - Sociological Abstracts
      - Worldwide Political Science Abstracts

  - name: EBSCOhost
    bundles:
      Academic Search Complete: [Academic Search Premier]
      Academic Search Premier: [Academic Search Elite]
      Academic Search Ultimate: [Academic Search Complete]
      Academic Source Complete: [Academic Source Premier]
      "America: History and Life with Full Text": ["America: History and Life"]
      Art & Architecture Source: [Art & Architecture Complete, Art Full Text]
      Atla Religion Database with AtlaSerials: [Atla Religion Database, AtlaSerials]
      Business Source Complete: [Business Source Premier]
      Business Source Premier: [Business Source Elite]
      Business Source Ultimate: [Business Source Complete]
      CINAHL Complete: [CINAHL Plus with Full Text]
      CINAHL Plus: [CINAHL]
      CINAHL Plus with Full Text: [CINAHL Plus, CINAHL with Full Text]
      CINAHL Ultimate: [CINAHL Complete]
      CINAHL with Full Text: [CINAHL]
      Communication Source: [Communication & Mass Media Complete, Communication Abstracts]
      Criminal Justice Abstracts with Full Text: [Criminal Justice Abstracts]
      eBook Collection: [eBook Academic Collection]
      EconLit with Full Text: [EconLit]
      Education Source: [Education Research Complete, Education Full Text]
      Environment Complete: [Environment Index]
      Film & Television Literature Index with Full Text: [Film & Television Literature Index]
      Fuente Académica Premier: [Fuente Académica]
      Historical Abstracts with Full Text: [Historical Abstracts]
      Humanities International Complete: [Humanities International Index]
      Humanities Source: [Humanities International Complete]
      "Library, Information Science & Technology Abstracts with Full Text":
        ["Library, Information Science & Technology Abstracts"]
      Literary Reference Plus: [Literary Reference Source]
      MasterFILE Complete: [MasterFILE Premier]
      MasterFILE Premier: [MasterFILE Elite]
      MEDLINE Complete: [MEDLINE with Full Text]
      MEDLINE Ultimate: [MEDLINE Complete]
      MEDLINE with Full Text: [MEDLINE]
      MLA International Bibliography with Full Text: [MLA International Bibliography]
      Newspaper Source Plus: [Newspaper Source]
      SocINDEX with Full Text: [SocINDEX]
      SPORTDiscus with Full Text: [SPORTDiscus]
    indexes:
      - Abstracts in Social Gerontology
      - AgeLine
      - AGRICOLA
      - Alternative Press Index
      - AMED
      - "America: History and Life"
      - Art Index Retrospective
      - Atla Religion Database
      - Avery Index to Architectural Periodicals
      - Biological Abstracts
      - CAB Abstracts
      - Child Development & Adolescent Studies
      - Communication Abstracts
      - Criminal Justice Abstracts
      - EconLit
      - Education Index Retrospective
      - Environment Index
      - Film & Television Literature Index
      - FSTA - Food Science and Technology Abstracts
      - GeoRef
      - Global Health
      - Historical Abstracts
      - Humanities International Index
      - Index Islamicus
      - Inspec
      - International Pharmaceutical Abstracts
      - International Political Science Abstracts
      - "Library, Information Science & Technology Abstracts"
      - MLA International Bibliography
      - Music Index
      - New Testament Abstracts
      - Old Testament Abstracts
      - PSYNDEX
      - Readers' Guide Retrospective
      - RILM Abstracts of Music Literature
      - Social Work Abstracts
      - SocINDEX
      - SPORTDiscus
      - Women's Studies International

  - name: Gale
    bundles:
      Gale Academic OneFile: [Gale Academic OneFile Select]
      Gale Literature:
        - Gale Literature Criticism
        - Gale Literature Resource Center
        - "Gale Literature: Contemporary Authors"
        - "Gale Literature: Dictionary of Literary Biography"
        - "Gale Literature: LitFinder"
        - "Gale Literature: Scribner Writer Series"
        - "Gale Literature: Something About the Author"
        - "Gale Literature: Twayne's Author Series"
      Gale PowerSearch:
        - Gale Academic OneFile
        - Gale eBooks
        - Gale General OneFile
        - "Gale OneFile: Business"
        - "Gale OneFile: Health and Medicine"
        - "Gale OneFile: LegalTrac"
        - "Gale OneFile: News"
      Gale Primary Sources:
        - American Fiction
        - American Historical Periodicals
        - Archives Unbound
        - British Library Newspapers
        - Daily Mail Historical Archive
        - Eighteenth Century Collections Online
        - Financial Times Historical Archive
        - Nineteenth Century Collections Online
        - Nineteenth Century U.S. Newspapers
        - Nineteenth Century UK Periodicals
        - Punch Historical Archive
        - Sabin Americana
        - Seventeenth and Eighteenth Century Burney Newspapers Collection
        - Seventeenth and Eighteenth Century Nichols Newspapers Collection
        - The Economist Historical Archive
        - The Illustrated London News Historical Archive
        - The Making of the Modern World
        - The Sunday Times Historical Archive
        - The Telegraph Historical Archive
        - The Times Digital Archive
        - The Times Literary Supplement Historical Archive
    indexes: [Biography and Genealogy Master Index, "Gale Literature: Book Review Index"]
