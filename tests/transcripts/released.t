What users stored with each release still opens, whole.

  $ for export in released/1.*/{map.json,sheets,map.xlsx}; do
  >   rm -rf back; gtamap convert $export -o back/ && diff -r released/map back && echo "$export"
  > done
  released/1.0.0/map.json
  released/1.1.0/map.json
  released/1.2.0/map.json
  released/1.0.0/sheets
  released/1.1.0/sheets
  released/1.2.0/sheets
  released/1.1.0/map.xlsx
  released/1.2.0/map.xlsx
  $ for export in released/1.*/values.json; do gtamap diff released/map $export --from vc --strict; done
  No changes.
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
  released/1.2.0/ids.csv
  616, pier, docks, 150, 0
  4001, LODr, docks, 900, 0
  4002, vc_neon, vc_signs, 80, 12, 20, 6

Each limits.ini still raises what its port needed.

  $ printf 'objs\n25002, pier, docks, 150, 0\nend\n' > high.ide
  $ for limits in released/1.*/limits.ini; do gtamap check high.ide --from sa --limits $limits 2> /dev/null; done
  No errors in 1 file of sa.
  No errors in 1 file of sa.

Water comes back from an export, a glb still fits its map, and a server's folder gives its models.

  $ for export in released/1.*/lake.*; do
  >   rm -rf back; gtamap convert $export -o back/ && diff -r released/lake back && echo "$export"
  > done
  released/1.2.0/lake.json
  released/1.2.0/lake.xlsx
  $ for glb in released/1.*/map.glb; do
  >   rm -rf back; gtamap convert $glb --base released/map --from vc -o back/ 2> /dev/null && diff -r released/map back && echo "$glb"
  > done
  released/1.2.0/map.glb
  $ mkdir game; cp released/install/city.ide game; echo 'IDE city.ide' > game/gta.dat
  $ for server in released/1.*/{resource,server}; do
  >   gtamap port $server --to sa --target game/gta.dat -o home/ 2>&1 | grep 'Carried\|Models\|Verdict'
  > done
    Carried     2 objs, 1 tobj, 3 inst, 1 LOD link
    Models      3 converted, 1 renamed
    Verdict     It loads as it is.
    Carried     1 objs, 1 tobj, 2 inst
    Models      2 converted, 1 renamed
    Verdict     It loads as it is.
