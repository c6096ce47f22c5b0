# Films on Demand and Access Video On Demand.
family: Infobase video
rules:
  - { action: view, path: '^/(p_ViewVideo|PortalPlaylists|PortalViewVideo|OnDemandEmbed)\.aspx$', item: xtid }
  - { action: view, path: '^/(video|title)/(?<item>\d+)' }
  - { action: search, path: '^/p_(Advanced)?Search\.aspx$', text: q }
examples:
  - {
      url: "https://fod.infobase.com/p_ViewVideo.aspx?xtid=4711",
      database_name: Films on Demand,
      action: view,
      item_id: "4711",
    }
  - { url: "https://fod.infobase.com/video/4711", database_name: Films on Demand, action: view, item_id: "4711" }
  - {
      url: "https://fod.infobase.com/p_Search.aspx?q=marsh",
      database_name: Films on Demand,
      action: search,
      search_text: marsh,
    }
