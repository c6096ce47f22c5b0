# Medicine, nursing, pharmacy and psychology.
databases:
  - { name: Micromedex, vendors: [IBM, Merative, Truven], domains: [micromedexsolutions.com, thomsonhc.com] }
  - { name: Facts & Comparisons, domains: [factsandcomparisons.com] }
  - { name: Clinical Pharmacology, domains: [clinicalpharmacology.com, clinicalpharmacology-ip.com] }
  - {
      name: Pharmacist's Letter,
      hosts: [pharmacist.therapeuticresearch.com, pharmacistsletter.therapeuticresearch.com],
    }
  - { name: USP-NF, domains: [uspnf.com] }
  - { name: European Pharmacopoeia, hosts: [pheur.edqm.eu, online.edqm.eu] }
  - { name: The Medical Letter, domains: [medicalletter.org] }
  - { name: Sanford Guide, hosts: [webedition.sanfordguide.com] }
  - { name: PharmaPendium, domains: [pharmapendium.com] }
  - { name: AdisInsight, hosts: [adisinsight.springer.com] }
  - { name: Cortellis, domains: [cortellis.com] }
  - { name: VisualDx, domains: [visualdx.com] }
  - { name: Essential Evidence Plus, domains: [essentialevidenceplus.com] }
  - { name: Trip Database, domains: [tripdatabase.com], index: true }
  - { name: PEPID, domains: [pepid.com] }
  - { name: Isabel, domains: [isabelhealthcare.com] }
  - { name: GIDEON, domains: [gideononline.com] }
  - { name: MD Consult, domains: [mdconsult.com] }
  - { name: STATdx, domains: [statdx.com] }
  - { name: ExpertPath, domains: [expertpath.com] }
  - { name: Clinicalskills.net, domains: [clinicalskills.net] }
  - { name: Royal Marsden Manual, domains: [rmmonline.co.uk] }
  - { name: BioDigital Human, hosts: [human.biodigital.com] }
  - { name: AMBOSS, domains: [amboss.com], hosts: [amboss.miamed.de] }
  - { name: BoardVitals, domains: [boardvitals.com] }
  - { name: Exam Master, domains: [exammaster.com, exammaster2.com] }
  - { name: Osmosis, domains: [osmosis.org] }
  - { name: Thieme eRef, hosts: [eref.thieme.de] }
  - {
      name: Thieme MedOne,
      hosts:
        [medone.thieme.com, medone-education.thieme.com, medone-neurosurgery.thieme.com, medone-radiology.thieme.com],
    }
  - { name: Thieme via medici, hosts: [viamedici.thieme.de] }
  - { name: Pschyrembel Online, domains: [pschyrembel.de] }
  - { name: Springer Medizin, domains: [springermedizin.de] }
  - { name: LIVIVO, domains: [livivo.de], index: true }
  - { name: La Revue du Praticien, domains: [larevuedupraticien.fr] }
  - { name: Prescrire, domains: [prescrire.org] }
  - { name: AusDI, domains: [ausdi.com], hosts: [ausdi.hcn.com.au] }
  - { name: Medical Journal of Australia, domains: [mja.com.au] }
  - { name: SinoMed, domains: [sinomed.ac.cn], index: true }
  - { name: Chinese Medical Journal Database, domains: [yiigle.com] }
  - name: BMC
    domains: [biomedcentral.com]
    titles:
      from:
        - { doi: '^10\.1186/s(?<title_key>\d{5})-' }
        - { host: '^(?<title_key>[^.]+)\.biomedcentral\.com$', path: "^/$" }
    examples:
      - url: "https://bmcpeat.biomedcentral.com/articles/10.1186/s19999-031-00042-7"
        action: landing
        item_id: "10.1186/s19999-031-00042-7"
        doi: "10.1186/s19999-031-00042-7"
        title_key: "19999"
      - { url: "https://bmcpeat.biomedcentral.com/", title_key: "bmcpeat" }
  - { name: Visible Body, domains: [visiblebody.com] }
  - { name: Europe PMC, domains: [europepmc.org, ukpmc.ac.uk] }
  - { name: PEDro, domains: [pedro.org.au], index: true }
  - { name: Nutrition Care Manual, domains: [nutritioncaremanual.org] }
  - { name: PEN Practice-based Evidence in Nutrition, domains: [pennutrition.com] }
  - { name: American Family Physician, domains: [{ domain: aafp.org, path: "^/(pubs/)?afp(/|$)" }] }
  - { name: Journal of Neurosurgery, domains: [thejns.org] }
  - { name: Journal of Clinical Investigation, domains: [jci.org] }
  - { name: Nursing Times, domains: [nursingtimes.net] }
  - { name: PEP-Web, aliases: [Psychoanalytic Electronic Publishing], domains: [pep-web.org] }
  - { name: PubPsych, domains: [pubpsych.eu], hosts: [pubpsych.zpid.de], index: true }
  - { name: Plumb's Veterinary Drugs, domains: [plumbs.com, plumbsveterinarydrugs.com] }
  - { name: Vetlexicon, domains: [vetlexicon.com, vetstream.com] }
  - { name: ECRI, domains: [ecri.org] }
  - { name: The American Journal of Medicine, domains: [amjmed.com], uses: [Elsevier journal sites, Generic] }
  - { name: British Journal of Anaesthesia, domains: [bjanaesthesia.org], uses: [Elsevier journal sites, Generic] }
  - {
      name: CHEST,
      hosts: [journal.chestnet.org, journal.publications.chestnet.org],
      uses: [Elsevier journal sites, Generic],
    }
  - { name: Journal of Clinical Epidemiology, domains: [jclinepi.com], uses: [Elsevier journal sites, Generic] }
  - { name: Endocrine Press, hosts: [press.endocrine.org], uses: [Atypon, Generic] }
  - { name: Journal of Graduate Medical Education, domains: [jgme.org], uses: [Atypon, Generic] }
  - { name: Ethnicity & Disease, domains: [ethndis.org], uses: [OJS, Generic] }
  - { name: AMA Manual of Style, domains: [amamanualofstyle.com], uses: [Oxford PubFactory, Generic] }
  - { name: Journal of Studies on Alcohol and Drugs, domains: [jsad.com], uses: Atypon }
  - { name: AUA Journals, domains: [auajournals.org], uses: Atypon }
  - { name: The Journal of Urology, domains: [jurology.com], uses: Elsevier journal sites }
  - name: Journal of Vascular and Interventional Radiology
    aliases: JVIR
    domains: [jvir.org]
    uses: Elsevier journal sites
  - name: Journal of the American Academy of Child and Adolescent Psychiatry
    aliases: JAACAP
    domains: [jaacap.org, jaacap.com]
    uses: Elsevier journal sites
  - { name: Transplantation Proceedings, domains: [transplantation-proceedings.org], uses: Elsevier journal sites }
  - { name: Molecular Biology of the Cell, aliases: MBoC, domains: [molbiolcell.org], uses: [Atypon, HighWire] }
  - { name: British Institute of Radiology, aliases: BIR Publications, domains: [birpublications.org], uses: Atypon }
  - { name: The Emerging Neurologist, domains: [emerging-neurologist.org], uses: OJS }
