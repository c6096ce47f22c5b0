# Orbis and its regional siblings. The session holds the company, so a report's URL names no item.
family: Bureau van Dijk
rules:
  - { action: search, path: '/Search\.[a-z.]+\.serv$|/List\.serv$|/\d+/[a-z]+/(Search(/By/\w+)?|List)$' }
  - { action: view, path: '/Report\.serv$|/\d+/[a-z]+/Report(/Display/[^/]+)?$' }
examples:
  - { url: "https://orbis.bvdinfo.com/version-20310402/orbis/1/Companies/List", database_name: Orbis, action: search }
  - { url: "https://orbis.bvdinfo.com/version-20310402/orbis/1/Companies/Report", database_name: Orbis, action: view }
