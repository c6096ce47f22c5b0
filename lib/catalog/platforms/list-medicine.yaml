# Medicine, nursing, pharmacy and psychology.
databases:
  - { name: DynaMed, aliases: [DynaMed Plus], vendors: [EBSCO], domains: [dynamed.com] }
  - { name: Micromedex, vendors: [IBM, Merative, Truven], domains: [micromedexsolutions.com, thomsonhc.com] }
  - { name: UpToDate Lexidrug, aliases: [Lexicomp, Lexidrug], vendors: [Wolters Kluwer], hosts: [online.lexi.com] }
  - { name: Facts & Comparisons, domains: [factsandcomparisons.com] }
  - { name: Clinical Pharmacology, domains: [clinicalpharmacology.com, clinicalpharmacology-ip.com] }
  - {
      name: NatMed Pro,
      aliases: [Natural Medicines, Natural Standard],
      vendors: [TRC],
      domains: [naturalstandard.com],
      hosts: [naturalmedicines.therapeuticresearch.com, naturaldatabase.therapeuticresearch.com],
    }
  - {
      name: Pharmacist's Letter,
      hosts: [pharmacist.therapeuticresearch.com, pharmacistsletter.therapeuticresearch.com],
    }
  - { name: MedicinesComplete, vendors: [Pharmaceutical Press], domains: [medicinescomplete.com] }
  - { name: PharmacyLibrary, domains: [pharmacylibrary.com] }
  - { name: USP-NF, domains: [uspnf.com] }
  - { name: British Pharmacopoeia, domains: [pharmacopoeia.com] }
  - { name: European Pharmacopoeia, hosts: [pheur.edqm.eu, online.edqm.eu] }
  - { name: The Medical Letter, domains: [medicalletter.org] }
  - { name: Sanford Guide, hosts: [webedition.sanfordguide.com] }
  - { name: PharmaPendium, domains: [pharmapendium.com] }
  - { name: AdisInsight, hosts: [adisinsight.springer.com] }
  - { name: Cortellis, domains: [cortellis.com] }
  - { name: STAT!Ref, vendors: [Teton Data Systems], domains: [statref.com] }
  - { name: R2 Digital Library, aliases: [R2 Library], vendors: [Rittenhouse], domains: [r2library.com] }
  - { name: VisualDx, domains: [visualdx.com] }
  - { name: Essential Evidence Plus, domains: [essentialevidenceplus.com] }
  - { name: Trip Database, domains: [tripdatabase.com] }
  - { name: Unbound Medicine, domains: [unboundmedicine.com] }
  - { name: Johns Hopkins Guides, domains: [hopkinsguides.com] }
  - { name: PEPID, domains: [pepid.com] }
  - { name: Isabel, domains: [isabelhealthcare.com] }
  - { name: GIDEON, domains: [gideononline.com] }
  - { name: MD Consult, domains: [mdconsult.com] }
  - { name: STATdx, domains: [statdx.com] }
  - { name: ExpertPath, domains: [expertpath.com] }
  - {
      name: Elsevier Clinical Skills,
      domains: [elsevierclinicalskills.co.uk],
      hosts: [mns.elsevierperformancemanager.com],
    }
  - { name: Clinicalskills.net, domains: [clinicalskills.net] }
  - { name: Royal Marsden Manual, domains: [rmmonline.co.uk] }
  - { name: Anatomy.tv, aliases: [Primal Pictures], domains: [anatomy.tv] }
  - { name: Acland's Video Atlas of Human Anatomy, domains: [aclandanatomy.com] }
  - { name: Bates' Visual Guide, domains: [batesvisualguide.com] }
  - { name: BioDigital Human, hosts: [human.biodigital.com] }
  - { name: IMAIOS e-Anatomy, domains: [imaios.com] }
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
  - { name: LIVIVO, domains: [livivo.de] }
  - { name: EM-consulte and EM Premium, domains: [em-consulte.com, em-premium.com] }
  - { name: John Libbey Eurotext, domains: [jle.com] }
  - { name: eVIDAL, domains: [evidal.fr], hosts: [evidal.vidal.fr] }
  - { name: La Revue du Praticien, domains: [larevuedupraticien.fr] }
  - { name: Prescrire, domains: [prescrire.org] }
  - { name: Therapeutic Guidelines, hosts: [app.tg.org.au, tgldcdp.tg.org.au, online.tg.org.au] }
  - { name: Australian Medicines Handbook, hosts: [amhonline.amh.net.au, childrens.amh.net.au, agedcare.amh.net.au] }
  - { name: MIMS Online, domains: [mimsonline.com.au, emims.com.au] }
  - { name: AusDI, domains: [ausdi.com], hosts: [ausdi.hcn.com.au] }
  - { name: Medical Journal of Australia, domains: [mja.com.au] }
  - { name: Ichushi-Web, hosts: [search.jamas.or.jp, login.jamas.or.jp] }
  - { name: Medical Online, domains: [medicalonline.jp] }
  - { name: SinoMed, domains: [sinomed.ac.cn] }
  - { name: Chinese Medical Journal Database, domains: [yiigle.com] }
  - { name: BMC, domains: [biomedcentral.com] }
  - { name: Visible Body, domains: [visiblebody.com] }
  - { name: Europe PMC, domains: [europepmc.org, ukpmc.ac.uk] }
  - { name: PEDro, domains: [pedro.org.au] }
  - { name: Faculty Opinions, domains: [facultyopinions.com, f1000.com], hosts: [connect.h1.co] }
  - { name: Nutrition Care Manual, domains: [nutritioncaremanual.org] }
  - { name: PEN Practice-based Evidence in Nutrition, domains: [pennutrition.com] }
  - { name: American Family Physician, domains: [{ domain: aafp.org, path: "^/(pubs/)?afp(/|$)" }] }
  - { name: Journal of Neurosurgery, domains: [thejns.org] }
  - { name: Journal of Clinical Investigation, domains: [jci.org] }
  - { name: Minerva Medica, domains: [minervamedica.it] }
  - { name: Quintessence Journals, domains: [{ domain: quintpub.com, path: "^/journals/" }] }
  - { name: Nursing Times, domains: [nursingtimes.net] }
  - { name: PEP-Web, aliases: [Psychoanalytic Electronic Publishing], domains: [pep-web.org] }
  - { name: PubPsych, domains: [pubpsych.eu], hosts: [pubpsych.zpid.de] }
  - { name: Plumb's Veterinary Drugs, domains: [plumbs.com, plumbsveterinarydrugs.com] }
  - { name: Vetlexicon, domains: [vetlexicon.com, vetstream.com] }
  - { name: ECRI, domains: [ecri.org] }
