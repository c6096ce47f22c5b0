databases:
  - {
      name: AccessMedicine,
      vendors: [McGraw Hill],
      domains: [accessmedicine.com],
      hosts: [accessmedicine.mhmedical.com],
      uses: McGraw Hill Medical platform,
    }
  - {
      name: AccessPharmacy,
      vendors: [McGraw Hill],
      domains: [accesspharmacy.com],
      hosts: [accesspharmacy.mhmedical.com],
      uses: McGraw Hill Medical platform,
    }
  - {
      name: AccessSurgery,
      vendors: [McGraw Hill],
      domains: [accesssurgery.com],
      hosts: [accesssurgery.mhmedical.com],
      uses: McGraw Hill Medical platform,
    }
  - {
      name: AccessPediatrics,
      domains: [accesspediatrics.com],
      hosts: [accesspediatrics.mhmedical.com],
      uses: McGraw Hill Medical platform,
    }
  - {
      name: AccessAnesthesiology,
      domains: [accessanesthesiology.com],
      hosts: [accessanesthesiology.mhmedical.com],
      uses: McGraw Hill Medical platform,
    }
  - {
      name: AccessEmergencyMedicine,
      domains: [accessemergencymedicine.com],
      hosts: [accessemergencymedicine.mhmedical.com],
      uses: McGraw Hill Medical platform,
    }
  - {
      name: AccessPhysiotherapy,
      vendors: [McGraw Hill],
      domains: [accessphysiotherapy.com],
      hosts: [accessphysiotherapy.mhmedical.com],
      uses: McGraw Hill Medical platform,
    }
  - {
      name: JAMAevidence,
      domains: [jamaevidence.com],
      hosts: [jamaevidence.mhmedical.com],
      uses: McGraw Hill Medical platform,
    }
  - { name: F.A. Davis PT Collection, hosts: [fadavispt.mhmedical.com], uses: McGraw Hill Medical platform }
  - { name: McGraw Hill Medical, domains: [mhmedical.com], uses: McGraw Hill Medical platform }
