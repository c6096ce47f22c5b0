name: Passport (Euromonitor)
aliases: [Passport, Euromonitor, Euromonitor International, GMID]
domains: [euromonitor.com]
# The site keeps the open report and the search in its session, so that most URLs name neither.
rules:
  - { action: download, path: "^/(portal/)?analysis/download(pdf|ppt|file|document|attachment)?/?$", item: analysisId }
  - { action: view, path: "^/(portal/)?analysis(/(tab|index|related|blogindex))?/?$", item: analysisId }
  - { action: view, path: "^/(portal/)?statistics(evolution)?(/(index|tab|rankcountries|rankcategories))?/?$" }
  - { action: download, path: "^/(portal/)?statistics(evolution)?/export(to)?(excel|pdf)/?$" }
  - { action: view, path: "^/(portal/)?dashboard/dashboarddetails/(?<item>[0-9a-f-]+)/?$" }
  - action: search
    path: "^/(portal/)?(results?list(/(index|tab))?|search(/(index|results|searchresults|fullsearch))?|searchresults?(/index)?)/?$"
    text: [searchString, searchText, q, query]
  # The older site.
  - { action: search, path: '^/portal/pages/search/(searchresults?list|searchtree)\.aspx$' }
  - { action: view, path: '^/portal/pages/(analysis/analysispage|statistics/statistics)\.aspx$' }
  - { action: download, path: '^/portal/handlers/accesspdf\.ashx(/[^/]*)?$', item: c }
  # The shop describes each report.
  - { action: landing, host: '^(www\.)?euromonitor\.com$', path: "^/(?<item>[^/]+)/report$" }
  - { action: view, path: "^/(portal/)?dashboard/dashboarddetails/?$", item: id }
examples:
  - { url: "https://www.portal.euromonitor.com/dashboard/dashboarddetails?id=42-ab", action: view, item_id: 42-ab }
  - url: "https://www.portal.euromonitor.com/portal/analysis/downloadpdf?analysisId=42&analysisTypeId=1"
    action: download
    item_id: "42"
  - { url: "https://www.portal.euromonitor.com/portal/analysis/tab", action: view }
  - { url: "https://www.portal.euromonitor.com/Analysis/Tab?analysisId=42", action: view, item_id: "42" }
  - { url: "https://www.portal.euromonitor.com/portal/StatisticsEvolution/index", action: view }
  - { url: "https://www.portal.euromonitor.com/portal/statisticsevolution/exporttoexcel", action: download }
  - url: "https://www.portal.euromonitor.com/portal/dashboard/DashboardDetails/0a1b2c3d-0000-4000-8000-00000000abcd"
    action: view
    item_id: "0a1b2c3d-0000-4000-8000-00000000abcd"
  - { url: "https://www.portal.euromonitor.com/portal/ResultsList/Index", action: search }
  - { url: "https://www.portal.euromonitor.com/search?searchString=peat+moss", action: search, search_text: peat moss }
  - { url: "https://www.portal.euromonitor.com/Portal/Pages/Search/SearchResultsList.aspx", action: search }
  - { url: "https://www.portal.euromonitor.com/Portal/Pages/Analysis/AnalysisPage.aspx", action: view }
  - url: "https://www.portal.euromonitor.com/Portal/Handlers/accessPDF.ashx/Peat.pdf?c=42.pdf"
    action: download
    item_id: "42.pdf"
  - { url: "https://www.euromonitor.com/peat-in-ireland/report", action: landing, item_id: peat-in-ireland }
  - { url: "https://www.portal.euromonitor.com/portal/magazine/homemain" }
  - { url: "https://www.portal.euromonitor.com/portal/dashboard/index" }
  - { url: "https://www.portal.euromonitor.com/portal/dashboard/analysisrelateddashboards?analysisId=42" }
  - { url: "https://www.portal.euromonitor.com/portal/statisticsevolution/exporttoolsasync?measureTypeId=1" }
  - { url: "https://www.portal.euromonitor.com/portal/search/autocomplete?searchString=pe" }
