# Companies and their finances.
databases:
  - name: S&P Capital IQ
    aliases: [Capital IQ, Capital IQ Pro]
    vendors: [S&P Global, Standard & Poor's]
    domains: [capitaliq.com]
    hosts: [capitaliq.spglobal.com, "*.capitaliq.spglobal.com"]
    uses: [Generic]
    rules:
      - {
          action: search,
          path: '^/CIQDotNet/(Search/Search|Screening/(.+/)?[a-z]*(Results|Builder)[a-z]*)\.aspx$',
          text: searchText,
        }
      - {
          action: view,
          path: '^/CIQDotNet/.+\.aspx$',
          query: '(^|&)(companyId|listObjectId|personId|transactionId|securityId)=(?<item>\d+)',
        }
      - { action: view, path: '^/CIQDotNet/MacroEconomics/(?<item>[a-z]+)\.aspx$' }
    examples:
      - { url: "https://www.capitaliq.com/CIQDotNet/Screening/ScreenResults.aspx", action: search }
      - {
          url: "https://www.capitaliq.com/CIQDotNet/Financial/BalanceSheet.aspx?companyId=4711",
          action: view,
          item_id: "4711",
        }
      - {
          url: "https://www.capitaliq.com/CIQDotNet/MacroEconomics/Commodities.aspx",
          action: view,
          item_id: Commodities,
        }
  - {
      name: Orbis,
      vendors: [Bureau van Dijk, BvD, Moody's],
      hosts: [orbis*.bvdinfo.com, orbis*.bvdep.com],
      uses: [Bureau van Dijk, Generic],
    }
  - {
      name: Orbis Bank Focus,
      hosts: [bankfocus*.bvdinfo.com, bankscope*.bvdinfo.com, bankscope*.bvdep.com],
      uses: [Bureau van Dijk, Generic],
    }
  - {
      name: Fame,
      vendors: [Bureau van Dijk, BvD, Moody's],
      hosts: [fame*.bvdinfo.com, fame*.bvdep.com],
      uses: [Bureau van Dijk, Generic],
    }
  - { name: Amadeus, hosts: [amadeus*.bvdinfo.com, amadeus*.bvdep.com], uses: [Bureau van Dijk, Generic] }
  - { name: Osiris, hosts: [osiris*.bvdinfo.com, osiris*.bvdep.com], uses: [Bureau van Dijk, Generic] }
  - { name: Diane, hosts: [diane*.bvdinfo.com, diane*.bvdep.com], uses: [Bureau van Dijk, Generic] }
  - { name: Dafne, hosts: [dafne*.bvdinfo.com, dafne*.bvdep.com], uses: [Bureau van Dijk, Generic] }
  - { name: Zephyr, hosts: [zephyr*.bvdinfo.com, zephyr*.bvdep.com], uses: [Bureau van Dijk, Generic] }
  - name: Mergent Online
    vendors: [FTSE Russell, LSEG]
    domains: [mergentonline.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(company[a-z]+|competitors|documents)\.php$', query: { compnumber: '^(?<item>\d+)$' } }
    examples:
      - { url: "https://www.mergentonline.com/companyfinancials.php?compnumber=4711", action: view, item_id: "4711" }
  - name: D&B Hoovers
    aliases: [Hoover's]
    vendors: [Dun & Bradstreet]
    domains: [hoovers.com]
    hosts: [app.avention.com, app.dnbhoovers.com, hoovers.dnb.com, app.hoovers.dnb.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/(company|contact|industry)/(?<item>[\da-f-]{36})(/|$)' }
    examples:
      - {
          url: "https://app.dnbhoovers.com/company/00000000-0000-0000-0000-000000004711",
          action: view,
          item_id: "00000000-0000-0000-0000-000000004711",
        }
  - name: Morningstar Investing Center
    aliases: [Morningstar Investment Research Center]
    hosts: [library.morningstar.com, ar.morningstar.com, research.morningstar.com]
    uses: [Generic]
    rules:
      - { action: download, path: '^/api/v\d+/articles/(?<item>\d+)/file$' }
      - { action: view, path: '^/articles/(?<item>\d+)' }
      - { action: view, path: '^/(quotes?|stocks?|funds?|etfs?)/(?<item>[^/]*\d[^/]*)' }
    examples:
      - { url: "https://research.morningstar.com/api/v2/articles/4711/file", action: download, item_id: "4711" }
      - { url: "https://research.morningstar.com/articles/4711/peat-futures", action: view, item_id: "4711" }
      - { url: "https://research.morningstar.com/quotes/0P00004711", action: view, item_id: 0P00004711 }
  - name: PitchBook
    hosts: [my.pitchbook.com, files.pitchbook.com]
    uses: [Generic]
    rules:
      - { action: view, path: '^/profile/(?<item>\d+-\w+)/' }
      - { action: view, path: "^/research-center/report/(?<item>[^/]+)" }
      - { action: search, path: '^/search-results/s\d+(/\w+)?$' }
    examples:
      - { url: "https://my.pitchbook.com/profile/4711-42/company/profile", action: view, item_id: "4711-42" }
      - { url: "https://my.pitchbook.com/research-center/report/4711-ab", action: view, item_id: 4711-ab }
      - { url: "https://my.pitchbook.com/search-results/s4711/deals", action: search }
  - name: EMIS
    domains: [emis.com, securities.com]
    uses: [Generic]
    rules:
      - { action: download, path: "^/php/search/docpdf$", item: doc_id }
      - { action: view, path: "^/php/search/(doc|pdf2html)$", item: doc_id }
      - { action: view, path: '^/v2/documents/([a-z]+/)?(?<item>\d+)' }
      - { action: download, path: "^/php/companies/", query: { excel: "^1$" }, item: cmpy }
      - { action: view, path: "^/php/companies(/index)?/?$", query: { cmpy: '^(?<item>\d+)$' } }
      - { action: view, path: '^/v2/companies/profile/[a-z]{2}/(?<item>\d+)' }
      - { action: search, path: '^/php/search/search(v\d)?$', text: keyword }
    examples:
      - { url: "https://www.emis.com/php/search/docpdf?doc_id=4711", action: download, item_id: "4711" }
      - { url: "https://www.emis.com/php/search/doc?doc_id=4711", action: view, item_id: "4711" }
      - { url: "https://www.emis.com/v2/documents/4711", action: view, item_id: "4711" }
      - {
          url: "https://www.emis.com/php/companies/index/financials?cmpy=4711&excel=1",
          action: download,
          item_id: "4711",
        }
      - { url: "https://www.emis.com/php/companies?cmpy=4711", action: view, item_id: "4711" }
      - { url: "https://www.emis.com/v2/companies/profile/PL/4711", action: view, item_id: "4711" }
      - { url: "https://www.emis.com/php/search/searchv2?keyword=peat", action: search, search_text: peat }
  - name: Global Financial Data
    domains: [globalfinancialdata.com, finaeon.com]
    uses: [Generic]
    rules:
      - { action: download, path: '^/[a-z]+/Download[a-z]*\d?$' }
    examples:
      - { url: "https://finaeon.globalfinancialdata.com/AutoTrac/DownloadWorkbook", action: download }
  - name: Data Axle Reference Solutions
    aliases: [ReferenceUSA, Reference Solutions, Data Axle]
    domains: [referenceusa.com, referenceusagov.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/[a-z]+/Detail(/|$)", item: recordId }
      - { action: view, path: '^/[a-z]+/CorpFamilyTree/[^/]+/(?<item>\d+)' }
      - { action: search, path: '^/[a-z]+/(Result|Search/(Quick|Custom))/[\da-f]+$' }
    examples:
      - {
          url: "https://www.referenceusa.com/UsBusiness/Detail/Tagged/ab12?recordId=4711",
          action: view,
          item_id: "4711",
        }
      - { url: "https://www.referenceusa.com/UsBusiness/CorpFamilyTree/ab12/4711", action: view, item_id: "4711" }
      - { url: "https://www.referenceusa.com/UsBusiness/Result/ab12", action: search }
  - name: GuideStar
    domains: [guidestar.org]
    uses: [Generic]
    rules:
      - { action: download, path: '^/profile/[a-z]*Pdf[a-z]*/(?<item>[\d-]+)$' }
      - { action: download, path: '^/(profile/)?[a-z]*(Pdf|ViewEdoc)[a-z]*(\.aspx)?$', item: [ein, eDocId] }
      - { action: view, path: '^/profile/(?<item>[\d-]+)$' }
    examples:
      - { url: "https://www.guidestar.org/profile/ReportPdf/00-0004711", action: download, item_id: "00-0004711" }
      - { url: "https://www.guidestar.org/Profile/ViewPdf?ein=00-0004711", action: download, item_id: "00-0004711" }
      - { url: "https://www.guidestar.org/profile/00-0004711", action: view, item_id: "00-0004711" }
  - name: Uniworld Online
    domains: [uniworldonline.com]
    uses: [Generic]
    rules:
      - { action: landing, path: "^/historical-data/(?<item>[^/]+)$" }
      - { action: search, path: "^/historical-data$" }
    examples:
      - {
          url: "https://uniworldonline.com/historical-data/march-2031-firms",
          action: landing,
          item_id: march-2031-firms,
        }
      - { url: "https://uniworldonline.com/historical-data?page=2", action: search }
  - name: Vault
    domains: [vault.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/(?<item>(company-profiles|internship[_-]programs?|school-profiles)/[^/]+/[^/]+)" }
      - {
          action: view,
          path: "^/(?<item>(industries-professions/)?(professions|industries)/([a-z]/)?[^/]{2,}|blogs/[^/]+/[^/]+)$",
        }
    examples:
      - {
          url: "https://www.vault.com/company-profiles/energy/fen-peat/overview",
          action: view,
          item_id: company-profiles/energy/fen-peat,
        }
      - { url: "https://www.vault.com/professions/peat-cutters", action: view, item_id: professions/peat-cutters }
  - name: GoinGlobal
    domains: [goinglobal.com]
    uses: [Generic]
    rules:
      - { action: view, path: "^/guide/(?<item>[^/]+)" }
    examples:
      - { url: "https://online.goinglobal.com/guide/estonia/page/visas", action: view, item_id: estonia }
