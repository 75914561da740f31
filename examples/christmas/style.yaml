basedOn: children
border: [snowflake.svg, spark.svg]
corners: holly.svg
