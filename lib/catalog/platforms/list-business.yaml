# Business, economics, markets and statistics.
databases:
  - {
      name: WRDS,
      aliases: [Wharton Research Data Services],
      hosts: [wrds-www.wharton.upenn.edu, wrds-web.wharton.upenn.edu, wrds.wharton.upenn.edu],
    }
  - {
      name: S&P Capital IQ,
      aliases: [Capital IQ, Capital IQ Pro],
      vendors: [S&P Global, Standard & Poor's],
      domains: [capitaliq.com],
      hosts: [capitaliq.spglobal.com, "*.capitaliq.spglobal.com"],
    }
  - {
      name: S&P NetAdvantage,
      aliases: [NetAdvantage],
      vendors: [S&P Global, Standard & Poor's],
      hosts: [netadvantage.standardandpoors.com, "*.netadvantage.standardandpoors.com"],
    }
  - { name: Orbis, vendors: [Bureau van Dijk, BvD, Moody's], hosts: ["orbis*.bvdinfo.com", "orbis*.bvdep.com"] }
  - { name: Orbis Bank Focus, hosts: ["bankfocus*.bvdinfo.com", "bankscope*.bvdinfo.com", "bankscope*.bvdep.com"] }
  - { name: Fame, vendors: [Bureau van Dijk, BvD, Moody's], hosts: ["fame*.bvdinfo.com", "fame*.bvdep.com"] }
  - { name: Amadeus, hosts: ["amadeus*.bvdinfo.com", "amadeus*.bvdep.com"] }
  - { name: Osiris, hosts: ["osiris*.bvdinfo.com", "osiris*.bvdep.com"] }
  - { name: Diane, hosts: ["diane*.bvdinfo.com", "diane*.bvdep.com"] }
  - { name: Dafne, hosts: ["dafne*.bvdinfo.com", "dafne*.bvdep.com"] }
  - { name: Zephyr, hosts: ["zephyr*.bvdinfo.com", "zephyr*.bvdep.com"] }
  - { name: Mergent Online, vendors: [FTSE Russell, LSEG], domains: [mergentonline.com] }
  - { name: Mergent Intellect, domains: [mergentintellect.com] }
  - { name: Mergent Archives, domains: [mergentarchives.com] }
  - { name: Key Business Ratios, domains: [mergentkbr.com] }
  - {
      name: D&B Hoovers,
      aliases: [Hoover's],
      vendors: [Dun & Bradstreet],
      domains: [hoovers.com],
      hosts: [app.avention.com, app.dnbhoovers.com, hoovers.dnb.com, app.hoovers.dnb.com],
    }
  - {
      name: Morningstar Investing Center,
      aliases: [Morningstar Investment Research Center],
      hosts: [library.morningstar.com, ar.morningstar.com, research.morningstar.com],
    }
  - { name: DatAnalysis Premium, hosts: [datanalysis.morningstar.com.au] }
  - { name: Value Line, aliases: [Value Line Research Center, Value Line Investment Survey], domains: [valueline.com] }
  - { name: PitchBook, hosts: [my.pitchbook.com] }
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
  - { name: Global Financial Data, domains: [globalfinancialdata.com, finaeon.com] }
  - { name: CEIC, domains: [ceicdata.com] }
  - { name: EMIS, domains: [emis.com, securities.com] }
  - { name: Economist Intelligence Unit, aliases: [EIU, EIU Viewpoint], domains: [eiu.com] }
  - { name: BMI Research, domains: [bmiresearch.com, businessmonitor.com], hosts: [bmi.fitchsolutions.com] }
  - { name: Fitch Connect, domains: [fitchconnect.com] }
  - { name: Oxford Analytica, domains: [oxan.com] }
  - { name: MarketLine Advantage, aliases: [MarketLine], domains: [marketline.com, marketlineinfo.com] }
  - { name: GlobalData, domains: [globaldata.com] }
  - { name: MarketResearch.com Academic, hosts: [academic.marketresearch.com] }
  - { name: BCC Research, domains: [bccresearch.com] }
  - { name: Frost & Sullivan, domains: [frost.com] }
  - { name: Technavio, domains: [technavio.com] }
  - { name: Gartner, domains: [gartner.com] }
  - { name: Forrester, domains: [forrester.com] }
  - { name: EMARKETER, aliases: [Insider Intelligence], domains: [emarketer.com, insiderintelligence.com] }
  - { name: WARC, domains: [warc.com] }
  - { name: WGSN, domains: [wgsn.com] }
  - { name: Fashion Snoops, domains: [fashionsnoops.com] }
  - { name: The Business of Fashion, domains: [businessoffashion.com] }
  - { name: Women's Wear Daily, domains: [wwd.com] }
  - { name: Ad Age, domains: [adage.com] }
  - { name: MRI-Simmons, aliases: [Simmons Insights, Simmons OneView], domains: [mrisimmons.com, mriplus.com] }
  - { name: SRDS, domains: [srds.com] }
  - { name: SimplyAnalytics, domains: [simplyanalytics.com, simplymap.com] }
  - { name: Social Explorer, domains: [socialexplorer.com] }
  - { name: PolicyMap, domains: [policymap.com] }
  - {
      name: Data Axle Reference Solutions,
      aliases: [ReferenceUSA, Reference Solutions, Data Axle],
      domains: [referenceusa.com],
    }
  - { name: AtoZdatabases, domains: [atozdatabases.com] }
  - { name: Plunkett Research Online, domains: [plunkettresearchonline.com] }
  - { name: BizMiner, domains: [bizminer.com] }
  - { name: Vertical IQ, domains: [verticaliq.com] }
  - { name: Uniworld Online, domains: [uniworldonline.com] }
  - {
      name: Foundation Directory,
      aliases: [Foundation Directory Professional],
      vendors: [Candid],
      hosts: [fconline.foundationcenter.org],
    }
  - { name: GuideStar, domains: [guidestar.org] }
  - { name: Vault, domains: [vault.com] }
  - { name: GoinGlobal, domains: [goinglobal.com] }
  - { name: SBRnet, domains: [sbrnet.com] }
  - { name: Sports Business Journal, domains: [sportsbusinessjournal.com, sportsbusinessdaily.com] }
  - { name: The Conference Board, domains: [conference-board.org] }
  - { name: Harvard Business Review, domains: [hbr.org] }
  - { name: Harvard Business Publishing Education, hosts: [hbsp.harvard.edu] }
  - { name: MIT Sloan Management Review, hosts: [sloanreview.mit.edu] }
  - { name: The Case Centre, domains: [thecasecentre.org] }
  - { name: NBER Working Papers, aliases: [NBER, National Bureau of Economic Research], domains: [nber.org] }
  - name: American Economic Association Journals
    aliases: [AEA, American Economic Association]
    domains: [{ domain: aeaweb.org, path: "^/(articles|journals|issues|doi)" }]
  - { name: AIS eLibrary, hosts: [aisel.aisnet.org] }
  - { name: CEPR Discussion Papers, domains: [cepr.org] }
  - { name: RePEc, domains: [repec.org] }
  - { name: EconBiz, domains: [econbiz.de] }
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
  - { name: Xerfi Knowledge, domains: [xerfiknowledge.com] }
  - { name: Delphes, domains: [delphes-indexpresse.com] }
  - { name: WISO, domains: [wiso-net.de] }
  - { name: Indiastat, domains: [indiastat.com] }
  - { name: CMIE, domains: [cmie.com] }
  - { name: China Data Online, domains: [china-data-online.com, chinadataonline.org] }
  - { name: CSMAR, domains: [csmar.com, gtarsc.com, gtadata.com] }
  - { name: RESSET, domains: [resset.com, resset.cn] }
  - { name: DRCnet, domains: [drcnet.com.cn] }
