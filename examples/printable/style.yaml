# A bookshop look, for loose sheets: no left and right pages, and so no blank ones.
basedOn: trade
header: masthead
headerRule: true
textSize: 11.5
margin: 7
