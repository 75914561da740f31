basedOn: children
border: [snowflake.svg, spark.svg]
corners: holly.svg
textSize: 16
keySquareSize: 10
