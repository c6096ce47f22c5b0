databases:
  # Lexis Advance, for law schools, had the same host.
  - name: Nexis Uni
    aliases: [LexisNexis Academic, LexisNexis Academic Universe]
    vendors: [LexisNexis]
    domains: [nexisuni.com]
    hosts: [advance.lexis.com]
    uses: Lexis Advance
    examples:
      - { url: "https://advance.lexis.com/search/?pdsearchterms=peat", action: search, search_text: peat }
  - name: Lexis+
    aliases: [Lexis Plus, Lexis Advance]
    vendors: [LexisNexis]
    hosts: [plus.lexis.com]
    uses: Lexis Advance
    examples:
      - { url: "https://plus.lexis.com/uk/search/?pdsearchterms=turbary", action: search, search_text: turbary }
