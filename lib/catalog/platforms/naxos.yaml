# The Naxos libraries of music, video and spoken word.
family: Naxos
rules:
  - { action: view, path: "/track/audio/address$", item: trackId }
  - { action: view, path: '/mediaplayer/player\.asp$', item: tl }
  # The item is a track. An album's page lists tracks, as a book's contents list chapters.
  - { action: none, path: "/catalogue/[^/]+$|^/resources/(studyarea|work-analyses)/[^/]+/?$" }
  - { action: search, path: '/(google/result|browsesearch[a-z]*)\.asp$', text: q }
  - { action: view, path: '/featuredarticles\.asp$', query: { art: "(?<item>.+)" } }
  - { action: view, path: "^/resources/(?<item>(opera/(synopses|libretto)|juniorsection|guidedtours?|dictionary)/.+)$" }
  - { action: landing, path: '^/(?<item>(mtio/assets/pages|arthur/data)/.+)\.(asp|html?)$' }
  - { action: landing, path: '^/(?<item>person/\d+)/?$' }
examples:
  - {
      url: "https://marsh.naxosmusiclibrary.com/jazz/naxos/track/audio/address?trackId=4711",
      database_name: Naxos Music Library,
      action: view,
      item_id: "4711",
    }
  - {
      url: "https://marsh.naxosmusiclibrary.com/mediaplayer/player.asp?tl=4711",
      database_name: Naxos Music Library,
      action: view,
      item_id: "4711",
    }
  - { url: "https://marsh.naxosmusiclibrary.com/catalogue/item.asp?cid=AB4711", database_name: Naxos Music Library }
  - {
      url: "https://marsh.naxosmusiclibrary.com/google/result.asp?q=reel&output=xml_no_dtd",
      database_name: Naxos Music Library,
      action: search,
      search_text: reel,
    }
  - {
      url: "https://marsh.naxosmusiclibrary.com/world/featuredarticles.asp?art=Polka",
      database_name: Naxos Music Library,
      action: view,
      item_id: Polka,
    }
  - {
      url: "https://marsh.naxosmusiclibrary.com/resources/opera/synopses/marsh",
      database_name: Naxos Music Library,
      action: view,
      item_id: opera/synopses/marsh,
    }
  - {
      url: "https://marsh.naxosmusiclibrary.com/mtio/assets/pages/oboe.asp",
      database_name: Naxos Music Library,
      action: landing,
      item_id: mtio/assets/pages/oboe,
    }
  - {
      url: "https://marsh.naxosmusiclibrary.com/person/4711",
      database_name: Naxos Music Library,
      action: landing,
      item_id: person/4711,
    }
