# Business, economics, markets and statistics.
databases:
  - {
      name: WRDS,
      aliases: [Wharton Research Data Services],
      hosts: [wrds-www.wharton.upenn.edu, wrds-web.wharton.upenn.edu, wrds.wharton.upenn.edu],
    }
  - {
      name: S&P NetAdvantage,
      aliases: [NetAdvantage],
      vendors: [S&P Global, Standard & Poor's],
      hosts: [netadvantage.standardandpoors.com, "*.netadvantage.standardandpoors.com"],
    }
  - { name: Mergent Intellect, domains: [mergentintellect.com] }
  - { name: Mergent Archives, domains: [mergentarchives.com] }
  - { name: Key Business Ratios, domains: [mergentkbr.com] }
  - { name: DatAnalysis Premium, hosts: [datanalysis.morningstar.com.au] }
  - { name: Value Line, aliases: [Value Line Research Center, Value Line Investment Survey], domains: [valueline.com] }
  - { name: PrivCo, domains: [privco.com] }
  - { name: Preqin, domains: [preqin.com] }
  - { name: CB Insights, domains: [cbinsights.com] }
  - { name: Crunchbase, domains: [crunchbase.com] }
  - {
      name: LSEG Workspace,
      aliases: [Refinitiv Workspace, Eikon],
      vendors: [Refinitiv, Thomson Reuters],
      hosts: [workspace.refinitiv.com, eikon.thomsonreuters.com],
    }
  - { name: Thomson ONE, domains: [thomsonone.com], hosts: [banker.thomsonib.com] }
  - { name: FactSet, domains: [factset.com] }
  - { name: CEIC, domains: [ceicdata.com] }
  - { name: BMI Research, domains: [bmiresearch.com, businessmonitor.com], hosts: [bmi.fitchsolutions.com] }
  - { name: Fitch Connect, domains: [fitchconnect.com] }
  - { name: Oxford Analytica, domains: [oxan.com] }
  - { name: GlobalData, domains: [globaldata.com] }
  - { name: Technavio, domains: [technavio.com] }
  - { name: Gartner, domains: [gartner.com] }
  - { name: Forrester, domains: [forrester.com] }
  - { name: EMARKETER, aliases: [Insider Intelligence], domains: [emarketer.com, insiderintelligence.com] }
  - { name: Fashion Snoops, domains: [fashionsnoops.com] }
  - { name: The Business of Fashion, domains: [businessoffashion.com] }
  - { name: Women's Wear Daily, domains: [wwd.com] }
  - { name: Ad Age, domains: [adage.com] }
  - { name: MRI-Simmons, aliases: [Simmons Insights, Simmons OneView], domains: [mrisimmons.com, mriplus.com] }
  - { name: SRDS, domains: [srds.com] }
  - { name: SimplyAnalytics, domains: [simplyanalytics.com, simplymap.com] }
  - { name: Social Explorer, domains: [socialexplorer.com] }
  - { name: PolicyMap, domains: [policymap.com] }
  - { name: AtoZdatabases, domains: [atozdatabases.com] }
  - { name: Plunkett Research Online, domains: [plunkettresearchonline.com] }
  - { name: Vertical IQ, domains: [verticaliq.com] }
  - {
      name: Foundation Directory,
      aliases: [Foundation Directory Professional],
      vendors: [Candid],
      hosts: [fconline.foundationcenter.org],
    }
  - { name: SBRnet, domains: [sbrnet.com] }
  - { name: The Conference Board, domains: [conference-board.org] }
  - { name: Harvard Business Publishing Education, hosts: [hbsp.harvard.edu] }
  - { name: The Case Centre, domains: [thecasecentre.org] }
  - name: American Economic Association Journals
    aliases: [AEA, American Economic Association]
    domains: [{ domain: aeaweb.org, path: "^/(articles|journals|issues|doi)" }]
  - { name: AIS eLibrary, hosts: [aisel.aisnet.org] }
  - { name: CEPR Discussion Papers, domains: [cepr.org] }
  - { name: RePEc, domains: [repec.org], index: true }
  - { name: EconBiz, domains: [econbiz.de], index: true }
  - { name: EconStor, domains: [econstor.eu] }
  - { name: World Bank Open Knowledge Repository, hosts: [openknowledge.worldbank.org] }
  - { name: World Bank Data, hosts: [data.worldbank.org, databank.worldbank.org] }
  - { name: IMF eLibrary, hosts: [elibrary.imf.org] }
  - { name: UN iLibrary, domains: [un-ilibrary.org] }
  - { name: WTO iLibrary, domains: [wto-ilibrary.org] }
  - { name: UN Comtrade, hosts: [comtrade.un.org, comtradeplus.un.org] }
  - {
      name: ICPSR,
      aliases: [Inter-university Consortium for Political and Social Research, ICPSR Membership],
      hosts: [icpsr.umich.edu, "*.icpsr.umich.edu"],
    }
  - {
      name: Roper iPoll,
      aliases: [Roper Center, iPoll],
      hosts: [ropercenter.cornell.edu, "*.ropercenter.cornell.edu", ropercenter.uconn.edu, "*.ropercenter.uconn.edu"],
    }
  - { name: Gallup Analytics, hosts: [analyticscampus.gallup.com] }
  - { name: UK Data Service, domains: [ukdataservice.ac.uk] }
  - { name: FASB Accounting Standards Codification, hosts: [asc.fasb.org] }
  - {
      name: Checkpoint,
      aliases: [RIA Checkpoint, Checkpoint Edge],
      vendors: [Thomson Reuters],
      hosts: [checkpoint.riag.com, checkpoint.thomsonreuters.com],
    }
  - {
      name: CCH AnswerConnect and IntelliConnect,
      aliases: [AnswerConnect, IntelliConnect],
      vendors: [CCH, Wolters Kluwer],
      hosts: [answerconnect.cch.com, intelliconnect.cch.com],
    }
  - { name: Audit Analytics, domains: [auditanalytics.com] }
  - { name: Delphes, domains: [delphes-indexpresse.com], index: true }
  - name: WISO
    domains: [wiso-net.de]
    titles:
      from:
        - { path: '^/toc_list/(?<title_key>\w+)' }
    examples:
      - { url: "https://www.wiso-net.de/toc_list/TORF", title_key: "torf" }
  - { name: Indiastat, domains: [indiastat.com] }
  - { name: CMIE, domains: [cmie.com] }
  - { name: China Data Online, domains: [china-data-online.com, chinadataonline.org] }
  - { name: CSMAR, domains: [csmar.com, gtarsc.com, gtadata.com] }
  - { name: RESSET, domains: [resset.com, resset.cn] }
  - { name: DRCnet, domains: [drcnet.com.cn] }
