# Publishers on HighWire.
databases:
  - name: Cold Spring Harbor Laboratory Press
    aliases: [CSHL, Cold Spring Harbor]
    domains: [cshlp.org, genome.org, genesdev.org, cshprotocols.org]
    uses: HighWire
  - { name: Journal of Neuroscience, domains: [jneurosci.org], uses: HighWire }
  - { name: eNeuro, domains: [eneuro.org], uses: HighWire }
  - { name: ASPET Journals, domains: [aspetjournals.org], uses: HighWire }
  - { name: Journal of Nuclear Medicine, domains: [snmjournals.org], uses: HighWire }
  - { name: American Journal of Neuroradiology, domains: [ajnr.org], uses: HighWire }
  - { name: Annals of Family Medicine, domains: [annfammed.org], uses: HighWire }
  - { name: British Journal of General Practice, domains: [bjgp.org], uses: HighWire }
  - { name: CMAJ, domains: [cmaj.ca], uses: HighWire }
  - { name: ERS Publications, domains: [ersjournals.com], hosts: [publications.ersnet.org], uses: HighWire }
  - { name: Anticancer Research, domains: [iiarjournals.org], uses: HighWire }
  - { name: Cleveland Clinic Journal of Medicine, domains: [ccjm.org], uses: HighWire }
  - {
      name: HighWire Press,
      aliases: [HighWire],
      domains: [highwire.org],
      hosts: [highwire.stanford.edu],
      uses: HighWire,
    }
  - { name: ECS Digital Library, domains: [ecsdl.org], uses: HighWire }
