What users stored with each release still opens, whole.

  $ for export in released/1.*/{map.json,sheets} released/1.1.0/map.xlsx; do
  >   rm -rf back; gtamap convert $export -o back/ && diff -r released/map back && echo "$export"
  > done
  released/1.0.0/map.json
  released/1.1.0/map.json
  released/1.0.0/sheets
  released/1.1.0/sheets
  released/1.1.0/map.xlsx
  $ for export in released/1.*/values.json; do gtamap diff released/map $export --from vc --strict; done
  No changes.
  No changes.

Each ids.csv gives the ids and names that it holds.

  $ for table in released/1.*/ids.csv; do
  >   rm -rf out; gtamap convert released/map --from vc --to sa --ids $table -o out/ 2> /dev/null
  >   echo "$table"; grep '^[0-9]*, [a-zA-Z]' out/quay.ide
  > done
  released/1.0.0/ids.csv
  616, pier, docks, 150, 0
  4001, LODr, docks, 900, 0
  4002, neon, signs, 80, 12, 20, 6
  released/1.1.0/ids.csv
  616, pier, docks, 150, 0
  4001, LODr, docks, 900, 0
  4002, vc_neon, vc_signs, 80, 12, 20, 6
