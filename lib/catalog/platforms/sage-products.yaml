# Sage's products other than its journals.
databases:
  - {
      name: Sage Knowledge,
      aliases: [Sage eBooks, Sage Books, Sage Reference, Sage Business Cases, Sage Video],
      hosts: [sk.sagepub.com, knowledge.sagepub.com],
      uses: Sage Books,
    }
  - {
      name: Sage Research Methods,
      aliases: [SRM, "Sage Research Methods *"],
      hosts: [methods.sagepub.com, srmo.sagepub.com],
      uses: Sage Books,
    }
