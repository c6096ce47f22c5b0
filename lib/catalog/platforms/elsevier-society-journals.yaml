# Journals that Elsevier publishes on domains of their own, mostly for societies. Some were on HighWire before.
databases:
  - { name: Academic Pediatrics, domains: [academicpedsjnl.net], uses: Elsevier journal sites }
  - { name: Academic Radiology, domains: [academicradiology.org], uses: Elsevier journal sites }
  - { name: Advances in Nutrition, hosts: [advances.nutrition.org], uses: Elsevier journal sites }
  - { name: American Heart Journal, domains: [ahjonline.com], uses: Elsevier journal sites }
  - { name: American Journal of Cardiology, domains: [ajconline.org], uses: Elsevier journal sites }
  - { name: American Journal of Clinical Nutrition, hosts: [ajcn.nutrition.org], uses: Elsevier journal sites }
  - { name: American Journal of Emergency Medicine, domains: [ajemjournal.com], uses: Elsevier journal sites }
  - { name: American Journal of Geriatric Psychiatry, domains: [ajgponline.org], uses: Elsevier journal sites }
  - { name: American Journal of Infection Control, domains: [ajicjournal.org], uses: Elsevier journal sites }
  - { name: American Journal of Kidney Diseases, domains: [ajkd.org], uses: Elsevier journal sites }
  - { name: American Journal of Obstetrics & Gynecology, domains: [ajog.org], uses: Elsevier journal sites }
  - { name: American Journal of Ophthalmology, domains: [ajo.com], uses: Elsevier journal sites }
  - name: American Journal of Orthodontics and Dentofacial Orthopedics
    domains: [ajodo.org]
    uses: Elsevier journal sites
  - { name: American Journal of Pathology, domains: [amjpathol.org], uses: Elsevier journal sites }
  - { name: American Journal of Preventive Medicine, domains: [ajpmonline.org], uses: Elsevier journal sites }
  - { name: American Journal of Surgery, domains: [americanjournalofsurgery.com], uses: Elsevier journal sites }
  - name: American Journal of the Medical Sciences
    domains: [amjmedsci.org, amjmedsci.com]
    uses: Elsevier journal sites
  - { name: American Journal of Transplantation, domains: [amjtransplant.org], uses: Elsevier journal sites }
  - { name: "Annals of Allergy, Asthma & Immunology", domains: [annallergy.org], uses: Elsevier journal sites }
  - { name: Annals of Emergency Medicine, domains: [annemergmed.com], uses: Elsevier journal sites }
  - { name: Annals of Oncology, domains: [annalsofoncology.org], uses: Elsevier journal sites }
  - { name: Annals of Thoracic Surgery, domains: [annalsthoracicsurgery.org], uses: Elsevier journal sites }
  - { name: Annals of Vascular Surgery, domains: [annalsofvascularsurgery.com], uses: Elsevier journal sites }
  - name: Archives of Physical Medicine and Rehabilitation
    domains: [archives-pmr.org]
    uses: Elsevier journal sites
  - { name: Arthroscopy (Elsevier journal), domains: [arthroscopyjournal.org], uses: Elsevier journal sites }
  - { name: Atherosclerosis (Elsevier journal), domains: [atherosclerosis-journal.com], uses: Elsevier journal sites }
  - { name: Australian Critical Care, domains: [australiancriticalcare.com], uses: Elsevier journal sites }
  - { name: Biological Psychiatry, domains: [biologicalpsychiatryjournal.com], uses: Elsevier journal sites }
  - { name: Brain Stimulation, domains: [brainstimjrnl.com], uses: Elsevier journal sites }
  - { name: BJA Education, domains: [bjaed.org], uses: Elsevier journal sites }
  - { name: British Journal of Oral and Maxillofacial Surgery, domains: [bjoms.com], uses: Elsevier journal sites }
  - { name: Canadian Journal of Cardiology, domains: [onlinecjc.ca], uses: Elsevier journal sites }
  - { name: Canadian Journal of Diabetes, domains: [canadianjournalofdiabetes.com], uses: Elsevier journal sites }
  - { name: Cancer Treatment Reviews, domains: [cancertreatmentreviews.com], uses: Elsevier journal sites }
  - { name: Clinical Biomechanics, domains: [clinbiomech.com], uses: Elsevier journal sites }
  - { name: Clinical Gastroenterology and Hepatology, domains: [cghjournal.org], uses: Elsevier journal sites }
  - name: Clinical Microbiology and Infection
    domains: [clinicalmicrobiologyandinfection.com, clinicalmicrobiologyandinfection.org]
    uses: Elsevier journal sites
  - { name: Clinical Nutrition, domains: [clinicalnutritionjournal.com], uses: Elsevier journal sites }
  - { name: Clinical Oncology, domains: [clinicaloncologyonline.net], uses: Elsevier journal sites }
  - { name: Clinical Radiology, domains: [clinicalradiologyonline.net], uses: Elsevier journal sites }
  - { name: Clinical Simulation in Nursing, domains: [nursingsimulation.org], uses: Elsevier journal sites }
  - { name: Clinical Therapeutics, domains: [clinicaltherapeutics.com], uses: Elsevier journal sites }
  - { name: Contraception (Elsevier journal), domains: [contraceptionjournal.org], uses: Elsevier journal sites }
  - { name: Cytotherapy (Elsevier journal), domains: [isct-cytotherapy.org], uses: Elsevier journal sites }
  - name: Diabetes Research and Clinical Practice
    domains: [diabetesresearchclinicalpractice.com]
    uses: Elsevier journal sites
  - { name: Digestive and Liver Disease, domains: [dldjournalonline.com], uses: Elsevier journal sites }
  - { name: Endocrine Practice, domains: [endocrinepractice.org], uses: Elsevier journal sites }
  - { name: ESMO Open, domains: [esmoopen.com], uses: Elsevier journal sites }
  - { name: European Journal of Cancer, domains: [ejcancer.com], uses: Elsevier journal sites }
  - { name: European Journal of Internal Medicine, domains: [ejinme.com], uses: Elsevier journal sites }
  - name: European Journal of Obstetrics & Gynecology and Reproductive Biology
    domains: [ejog.org]
    uses: Elsevier journal sites
  - { name: European Journal of Radiology, domains: [ejradiology.com], uses: Elsevier journal sites }
  - { name: European Journal of Surgical Oncology, domains: [ejso.com], uses: Elsevier journal sites }
  - { name: European Journal of Vascular and Endovascular Surgery, domains: [ejves.com], uses: Elsevier journal sites }
  - { name: European Urology, domains: [europeanurology.com], uses: Elsevier journal sites }
  - { name: Experimental Hematology, domains: [exphem.org], uses: Elsevier journal sites }
  - { name: Fertility and Sterility, domains: [fertstert.org], uses: Elsevier journal sites }
  - { name: Gastroenterology (Elsevier journal), domains: [gastrojournal.org], uses: Elsevier journal sites }
  - { name: Gastrointestinal Endoscopy, domains: [giejournal.org], uses: Elsevier journal sites }
  - { name: Genetics in Medicine, domains: [gimjournal.org], uses: Elsevier journal sites }
  - { name: Gynecologic Oncology, domains: [gynecologiconcology-online.net], uses: Elsevier journal sites }
  - { name: Heart & Lung, domains: [heartandlung.org], uses: Elsevier journal sites }
  - { name: "Heart, Lung and Circulation", domains: [heartlungcirc.org], uses: Elsevier journal sites }
  - { name: Heart Rhythm, domains: [heartrhythmjournal.com], uses: Elsevier journal sites }
  - { name: HPB, domains: [hpbonline.org], uses: Elsevier journal sites }
  - { name: Injury (Elsevier journal), domains: [injuryjournal.com], uses: Elsevier journal sites }
  - name: International Journal of Cardiology
    domains: [internationaljournalofcardiology.com]
    uses: Elsevier journal sites
  - { name: International Journal of Infectious Diseases, domains: [ijidonline.com], uses: Elsevier journal sites }
  - name: International Journal of Oral and Maxillofacial Surgery
    domains: [ijoms.com]
    uses: Elsevier journal sites
  - name: "International Journal of Radiation Oncology, Biology, Physics"
    domains: [redjournal.org]
    uses: Elsevier journal sites
  - name: Joint Commission Journal on Quality and Patient Safety
    domains: [jointcommissionjournal.com]
    uses: Elsevier journal sites
  - { name: Journal for Nurse Practitioners, domains: [npjournal.org], uses: Elsevier journal sites }
  - { name: Journal of Adolescent Health, domains: [jahonline.org], uses: Elsevier journal sites }
  - name: Journal of Allergy and Clinical Immunology
    domains: [jacionline.org, jaci-inpractice.org]
    uses: Elsevier journal sites
  - { name: Journal of Arthroplasty, domains: [arthroplastyjournal.org], uses: Elsevier journal sites }
  - { name: Journal of Biological Chemistry, domains: [jbc.org], uses: [Elsevier journal sites, HighWire] }
  - { name: Journal of Cardiac Failure, domains: [onlinejcf.com], uses: Elsevier journal sites }
  - { name: Journal of Cardiothoracic and Vascular Anesthesia, domains: [jcvaonline.com], uses: Elsevier journal sites }
  - { name: Journal of Clinical Lipidology, domains: [lipidjournal.com], uses: Elsevier journal sites }
  - { name: Journal of Cystic Fibrosis, domains: [cysticfibrosisjournal.com], uses: Elsevier journal sites }
  - { name: Journal of Dairy Science, domains: [journalofdairyscience.org], uses: Elsevier journal sites }
  - { name: Journal of Emergency Medicine, domains: [jem-journal.com], uses: Elsevier journal sites }
  - { name: Journal of Emergency Nursing, domains: [jenonline.org], uses: Elsevier journal sites }
  - { name: Journal of Endodontics, domains: [jendodon.com], uses: Elsevier journal sites }
  - { name: Journal of Foot and Ankle Surgery, domains: [jfas.org], uses: Elsevier journal sites }
  - { name: Journal of Hand Surgery, domains: [jhandsurg.org], uses: Elsevier journal sites }
  - { name: Journal of Hand Therapy, domains: [jhandtherapy.org], uses: Elsevier journal sites }
  - { name: Journal of Heart and Lung Transplantation, domains: [jhltonline.org], uses: Elsevier journal sites }
  - { name: Journal of Hepatology, domains: [journal-of-hepatology.eu], uses: Elsevier journal sites }
  - { name: Journal of Hospital Infection, domains: [journalofhospitalinfection.com], uses: Elsevier journal sites }
  - { name: Journal of Infection, domains: [journalofinfection.com], uses: Elsevier journal sites }
  - { name: Journal of Investigative Dermatology, domains: [jidonline.org], uses: Elsevier journal sites }
  - { name: Journal of Lipid Research, domains: [jlr.org], uses: [Elsevier journal sites, HighWire] }
  - name: Journal of Manipulative and Physiological Therapeutics
    domains: [jmptonline.org]
    uses: Elsevier journal sites
  - { name: Journal of Minimally Invasive Gynecology, domains: [jmig.org], uses: Elsevier journal sites }
  - { name: Journal of Molecular Diagnostics, domains: [jmdjournal.org], uses: Elsevier journal sites }
  - { name: Journal of Nutrition, hosts: [jn.nutrition.org], uses: [Elsevier journal sites, HighWire] }
  - { name: Journal of Nutrition Education and Behavior, domains: [jneb.org], uses: Elsevier journal sites }
  - { name: "Journal of Obstetric, Gynecologic & Neonatal Nursing", domains: [jognn.org], uses: Elsevier journal sites }
  - { name: Journal of Obstetrics and Gynaecology Canada, domains: [jogc.com], uses: Elsevier journal sites }
  - { name: Journal of Oral and Maxillofacial Surgery, domains: [joms.org], uses: Elsevier journal sites }
  - { name: Journal of Pain, domains: [jpain.org], uses: Elsevier journal sites }
  - { name: Journal of Pain and Symptom Management, domains: [jpsmjournal.com], uses: Elsevier journal sites }
  - { name: Journal of Pediatric Health Care, domains: [jpedhc.org], uses: Elsevier journal sites }
  - { name: Journal of Pediatric Nursing, domains: [pediatricnursing.org], uses: Elsevier journal sites }
  - { name: Journal of Pediatric Surgery, domains: [jpedsurg.org], uses: Elsevier journal sites }
  - { name: Journal of Pediatrics, domains: [jpeds.com], uses: Elsevier journal sites }
  - { name: Journal of PeriAnesthesia Nursing, domains: [jopan.org], uses: Elsevier journal sites }
  - { name: Journal of Pharmaceutical Sciences, domains: [jpharmsci.org], uses: Elsevier journal sites }
  - name: "Journal of Plastic, Reconstructive & Aesthetic Surgery"
    domains: [jprasurg.com]
    uses: Elsevier journal sites
  - { name: Journal of Prosthetic Dentistry, domains: [thejpd.org], uses: Elsevier journal sites }
  - { name: Journal of Renal Nutrition, domains: [jrnjournal.org], uses: Elsevier journal sites }
  - { name: Journal of Science and Medicine in Sport, domains: [jsams.org], uses: Elsevier journal sites }
  - { name: Journal of Shoulder and Elbow Surgery, domains: [jshoulderelbow.org], uses: Elsevier journal sites }
  - { name: Journal of Stroke and Cerebrovascular Diseases, domains: [strokejournal.org], uses: Elsevier journal sites }
  - { name: Journal of Surgical Research, domains: [journalofsurgicalresearch.com], uses: Elsevier journal sites }
  - name: Journal of the Academy of Nutrition and Dietetics
    domains: [jandonline.org, andjrnl.org]
    uses: Elsevier journal sites
  - { name: Journal of the American Academy of Dermatology, domains: [jaad.org], uses: Elsevier journal sites }
  - { name: Journal of the American College of Radiology, domains: [jacr.org], uses: Elsevier journal sites }
  - { name: Journal of the American Dental Association, hosts: [jada.ada.org], uses: Elsevier journal sites }
  - { name: Journal of the American Medical Directors Association, domains: [jamda.com], uses: Elsevier journal sites }
  - { name: Journal of the American Pharmacists Association, domains: [japha.org], uses: Elsevier journal sites }
  - name: Journal of the American Society of Echocardiography
    domains: [onlinejase.com]
    uses: Elsevier journal sites
  - { name: Journal of the Neurological Sciences, domains: [jns-journal.com], uses: Elsevier journal sites }
  - { name: Journal of Thoracic and Cardiovascular Surgery, domains: [jtcvs.org], uses: Elsevier journal sites }
  - { name: Journal of Thoracic Oncology, domains: [jto.org], uses: Elsevier journal sites }
  - { name: Journal of Thrombosis and Haemostasis, domains: [jthjournal.org], uses: Elsevier journal sites }
  - { name: Journal of Vascular Surgery, domains: [jvascsurg.org], uses: Elsevier journal sites }
  - { name: Journal of Voice, domains: [jvoice.org], uses: Elsevier journal sites }
  - { name: Kidney International, domains: [kidney-international.org, kireports.org], uses: Elsevier journal sites }
  - { name: Lung Cancer, domains: [lungcancerjournal.info], uses: Elsevier journal sites }
  - { name: Maturitas, domains: [maturitas.org], uses: Elsevier journal sites }
  - { name: Mayo Clinic Proceedings, domains: [mayoclinicproceedings.org], uses: Elsevier journal sites }
  - { name: Metabolism (Elsevier journal), domains: [metabolismjournal.com], uses: Elsevier journal sites }
  - { name: Modern Pathology, domains: [modernpathology.org], uses: Elsevier journal sites }
  - { name: Molecular & Cellular Proteomics, domains: [mcponline.org], uses: [Elsevier journal sites, HighWire] }
  - { name: Neuromuscular Disorders, domains: [nmd-journal.com], uses: Elsevier journal sites }
  - { name: Nursing for Women's Health, domains: [nwhjournal.org], uses: Elsevier journal sites }
  - { name: Nursing Outlook, domains: [nursingoutlook.org], uses: Elsevier journal sites }
  - { name: Ophthalmology (Elsevier journal), domains: [aaojournal.org], uses: Elsevier journal sites }
  - name: "Oral Surgery, Oral Medicine, Oral Pathology and Oral Radiology"
    domains: [oooojournal.net]
    uses: Elsevier journal sites
  - { name: Osteoarthritis and Cartilage, domains: [oarsijournal.com], uses: Elsevier journal sites }
  - { name: Pain Management Nursing, domains: [painmanagementnursing.org], uses: Elsevier journal sites }
  - { name: Parkinsonism & Related Disorders, domains: [prd-journal.com], uses: Elsevier journal sites }
  - { name: Pediatric Neurology, domains: [pedneur.com], uses: Elsevier journal sites }
  - { name: Physiotherapy (Elsevier journal), domains: [physiotherapyjournal.com], uses: Elsevier journal sites }
  - { name: Practical Radiation Oncology, domains: [practicalradonc.org], uses: Elsevier journal sites }
  - { name: Radiography (Elsevier journal), domains: [radiographyonline.com], uses: Elsevier journal sites }
  - { name: Radiotherapy and Oncology, domains: [thegreenjournal.com], uses: Elsevier journal sites }
  - { name: Reproductive BioMedicine Online, domains: [rbmojournal.com], uses: Elsevier journal sites }
  - { name: Respiratory Medicine, domains: [resmedjournal.com], uses: Elsevier journal sites }
  - { name: Resuscitation (Elsevier journal), domains: [resuscitationjournal.com], uses: Elsevier journal sites }
  - { name: Seizure (Elsevier journal), domains: [seizure-journal.com], uses: Elsevier journal sites }
  - { name: Spine Journal, domains: [thespinejournalonline.com], uses: Elsevier journal sites }
  - { name: Surgery (Elsevier journal), domains: [surgjournal.com], uses: Elsevier journal sites }
  - { name: Surgery for Obesity and Related Diseases, domains: [soard.org], uses: Elsevier journal sites }
  - { name: The Breast, domains: [thebreastonline.com], uses: Elsevier journal sites }
  - { name: Thrombosis Research, domains: [thrombosisresearch.com], uses: Elsevier journal sites }
  - { name: Transplantation and Cellular Therapy, domains: [astctjournal.org, bbmt.org], uses: Elsevier journal sites }
  - { name: Ultrasound in Medicine and Biology, domains: [umbjournal.org], uses: Elsevier journal sites }
  - { name: Urology (Elsevier journal), domains: [goldjournal.net], uses: Elsevier journal sites }
  - { name: Value in Health, domains: [valueinhealthjournal.com], uses: Elsevier journal sites }
  - { name: Women's Health Issues, domains: [whijournal.com], uses: Elsevier journal sites }
  - { name: Elsevier Clinics, domains: [theclinics.com], uses: Elsevier journal sites }
  - { name: Elsevier Health Journals, hosts: [journals.elsevierhealth.com], uses: Elsevier journal sites }
