# Publishers that are on Atypon, or were. Those that also use HighWire were there before.
databases:
  - name: Annual Reviews
    aliases: ["Annual Reviews *"]
    domains: [annualreviews.org]
    uses: Atypon
    # The site that followed Atypon in 2024.
    rules:
      - { action: view, path: '^/content/journals/(?<doi>10\.\d+/[^/]+)/?$' }
      # The link redirects to /docserver, whose file name is the end of the DOI.
      - action: download
        path: '^/deliver/fulltext/.+\.pdf$'
        query: { itemId: '^/content/journals/(?<doi>10\.\d+/[^/]+)$' }
        redirect: true
      - {
          action: download,
          path: '^/docserver/fulltext/([^/]+/){1,3}(?<id>annurev[^/]+)\.pdf$',
          doi: "10.1146/{id}",
          leg: 2,
        }
      - { action: search, path: "^/search(/advancedsearch)?$", text: value1 }
    titles:
      from:
        - { path: "^/(content/journals|deliver/fulltext|docserver/fulltext)/(?<title_key>[a-z]+)(/|$)" }
    examples:
      - url: "https://www.annualreviews.org/content/journals/10.1146/annurev-moss-42"
        action: view
        item_id: 10.1146/annurev-moss-42
        doi: 10.1146/annurev-moss-42
      - url: "https://www.annualreviews.org/deliver/fulltext/moss/4/1/annurev-moss-42.pdf?itemId=/content/journals/10.1146/annurev-moss-42"
        action: download
        item_id: 10.1146/annurev-moss-42
        doi: 10.1146/annurev-moss-42
      - url: "https://www.annualreviews.org/docserver/fulltext/moss/4/1/annurev-moss-42.pdf?expires=1"
        action: download
        item_id: 10.1146/annurev-moss-42
        doi: 10.1146/annurev-moss-42
      - url: "https://www.annualreviews.org/search?option1=fulltext&value1=bog+moss"
        action: search
        search_text: bog moss
      - url: "https://www.annualreviews.org/doi/abs/10.1146/annurev-moss-42"
        action: landing
        item_id: 10.1146/annurev-moss-42
        doi: 10.1146/annurev-moss-42
      - { url: "https://www.annualreviews.org/content/journals/moss/4/1" }
      - { url: "https://www.annualreviews.org/content/journals/peat", title_key: "peat" }
  - name: Academy of Management Journals
    aliases: [Academy of Management]
    hosts:
      [
        journals.aom.org,
        amj.aom.org,
        amr.aom.org,
        amp.aom.org,
        amle.aom.org,
        amd.aom.org,
        annals.aom.org,
        proceedings.aom.org,
      ]
    uses: [Atypon, HighWire]
  - {
      name: ACP Journals,
      aliases: [Annals of Internal Medicine, American College of Physicians],
      domains: [acpjournals.org, annals.org],
      uses: [Atypon, Silverchair],
    }
  - name: AHA Journals
    aliases: [American Heart Association]
    domains: [ahajournals.org]
    uses: [Atypon, HighWire]
    titles:
      keys:
        circulationaha: circ
        strokeaha: str
        hypertensionaha: hyp
        circresaha: res
        atvbaha: atvb
    examples:
      - url: "https://www.ahajournals.org/doi/10.1161/CIRCULATIONAHA.131.099942"
        action: view
        item_id: "10.1161/circulationaha.131.099942"
        doi: "10.1161/circulationaha.131.099942"
        title_key: "circ"
  - { name: AIAA Aerospace Research Central, aliases: [AIAA], hosts: [arc.aiaa.org], uses: Atypon }
  - { name: American Journal of Public Health, domains: [aphapublications.org], uses: Atypon }
  - { name: American Journal of Roentgenology, domains: [ajronline.org], uses: [Atypon, HighWire] }
  - name: American Physiological Society Journals
    aliases: [APS, American Physiological Society]
    domains: [physiology.org]
    uses: [Atypon, HighWire]
    titles:
      keys:
        japplphysiol: jappl
    examples:
      - url: "https://journals.physiology.org/doi/full/10.1152/japplphysiol.00942.2031"
        action: view
        item_id: "10.1152/japplphysiol.00942.2031"
        doi: "10.1152/japplphysiol.00942.2031"
        title_key: "jappl"
  - {
      name: APS Journals (American Phytopathological Society),
      aliases: [American Phytopathological Society],
      vendors: [APS],
      hosts: [apsjournals.apsnet.org],
      uses: Atypon,
    }
  - {
      name: ASCE Library,
      aliases: [ASCE, American Society of Civil Engineers, ASCE Research Library],
      domains: [ascelibrary.org],
      uses: Atypon,
    }
  - { name: ASCO Publications, domains: [ascopubs.org], uses: [Atypon, HighWire] }
  - { name: ASHAWire, hosts: [pubs.asha.org, "*.pubs.asha.org"], uses: Atypon }
  - name: ASM Journals
    aliases: [American Society for Microbiology]
    hosts:
      [
        journals.asm.org,
        aac.asm.org,
        aem.asm.org,
        cmr.asm.org,
        cvi.asm.org,
        ec.asm.org,
        genomea.asm.org,
        iai.asm.org,
        jb.asm.org,
        jcm.asm.org,
        jvi.asm.org,
        mbio.asm.org,
        mcb.asm.org,
        mmbr.asm.org,
        mra.asm.org,
        msphere.asm.org,
        msystems.asm.org,
      ]
    uses: [Atypon, HighWire]
  - name: ATS Journals
    domains: [atsjournals.org]
    uses: [Atypon, HighWire]
    titles:
      keys:
        rccm: ajrccm
        rcmb: ajrcmb
    examples:
      - url: "https://www.atsjournals.org/doi/10.1164/rccm.203101-0042OC"
        action: view
        item_id: "10.1164/rccm.203101-0042oc"
        doi: "10.1164/rccm.203101-0042oc"
        title_key: "ajrccm"
  - { name: Bone & Joint, domains: [boneandjoint.org.uk], uses: [Atypon, HighWire] }
  - {
      name: Canadian Science Publishing,
      aliases: [NRC Research Press],
      domains: [cdnsciencepub.com, nrcresearchpress.com],
      uses: Atypon,
    }
  - { name: CABI Digital Library, aliases: [CABI], domains: [cabidigitallibrary.org], uses: Atypon }
  - { name: AKJournals, domains: [akjournals.com, akademiai.com], uses: [Atypon, Generic] }
  - { name: Brepols Online, domains: [brepolsonline.net], uses: [Atypon, Generic] }
  - { name: EMBO Press, domains: [embopress.org], uses: [Atypon, HighWire] }
  - { name: Hanser eLibrary, domains: [hanser-elibrary.com], uses: Atypon }
  - { name: Morgan & Claypool, domains: [morganclaypool.com], uses: Atypon }
  - { name: RCNi Journals, hosts: [journals.rcni.com], uses: [Atypon, Generic] }
  - { name: Sabinet African Journals, hosts: [journals.co.za], uses: [Atypon, Generic] }
  - { name: Scandinavian University Press, domains: [scup.com, idunn.no], uses: Atypon }
  - { name: SEG Library, hosts: [library.seg.org], uses: Atypon }
  - {
      name: Edinburgh University Press Journals,
      aliases: [Edinburgh University Press],
      domains: [euppublishing.com],
      uses: Atypon,
    }
  - { name: Future Medicine and Future Science, domains: [futuremedicine.com, future-science.com], uses: Atypon }
  - { name: Guilford Journals, domains: [guilfordjournals.com], uses: Atypon }
  - { name: Health Affairs, domains: [healthaffairs.org], uses: [Atypon, HighWire] }
  - { name: Hogrefe eContent, hosts: [econtent.hogrefe.com], uses: Atypon }
  - {
      name: ICE Virtual Library,
      aliases: [Institution of Civil Engineers],
      domains: [icevirtuallibrary.com],
      uses: Atypon,
    }
  - { name: Inderscience Online, domains: [inderscienceonline.com], uses: Atypon }
  - {
      name: INFORMS PubsOnline,
      aliases: [INFORMS, INFORMS PubsSuite],
      hosts: [pubsonline.informs.org, "*.journal.informs.org"],
      uses: [Atypon, HighWire],
    }
  - { name: JACC Journals, domains: [jacc.org, onlinejacc.org], uses: [Atypon, HighWire] }
  - { name: Journal of Orthopaedic & Sports Physical Therapy, domains: [jospt.org], uses: Atypon }
  - { name: Liverpool University Press, domains: [liverpooluniversitypress.co.uk], uses: Atypon }
  - { name: MAG Online Library, domains: [magonlinelibrary.com], uses: Atypon }
  - {
      name: Mary Ann Liebert,
      aliases: [Liebert, Liebert Online],
      domains: [liebertpub.com, liebertonline.com],
      uses: Atypon,
    }
  - { name: Neurology Journals, domains: [neurology.org], uses: [Atypon, HighWire] }
  - {
      name: PsychiatryOnline,
      aliases: [DSM Library, American Psychiatric Association],
      domains: [psychiatryonline.org],
      uses: Atypon,
    }
  - name: RSNA Journals
    hosts: [pubs.rsna.org, radiology.rsna.org, radiographics.rsna.org]
    uses: [Atypon, HighWire]
    titles:
      keys:
        radiol: radiology
        rg: radiographics
    examples:
      - url: "https://pubs.rsna.org/doi/abs/10.1148/radiol.319949"
        action: landing
        item_id: "10.1148/radiol.319949"
        doi: "10.1148/radiol.319949"
        title_key: "radiology"
  - {
      name: SIAM Publications Library,
      aliases: [SIAM, Society for Industrial and Applied Mathematics],
      hosts: [epubs.siam.org],
      uses: Atypon,
    }
  - { name: University of Toronto Press Journals, domains: [utpjournals.press, utppublishing.com], uses: Atypon }
  - { name: Vandenhoeck & Ruprecht eLibrary, domains: [vr-elibrary.de], uses: Atypon }
  - { name: World Scientific, aliases: [WorldSciNet], domains: [worldscientific.com, worldscinet.com], uses: Atypon }
