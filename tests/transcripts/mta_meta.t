An export into a resource adds to its meta.xml, and keeps every byte that was there.

  $ printf 'inst\n1226, lamp, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n' > yard.ipl
  $ mkdir res
  $ printf '<meta>\r\n\t<info author="Jos\xe9" type="gamemode"/> <!-- </meta> -->\r\n\t<script src="a.lua"/>\r\n</meta>' > old.xml
  $ cp old.xml res/meta.xml
  $ gtamap convert yard.ipl --from sa --to mta -o res/
  $ cmp <(grep -av yard.map res/meta.xml) <(cat old.xml; echo) && grep -a yard.map res/meta.xml | cat -A
      <map src="yard.map" dimension="0"/>^M$

A second export adds nothing, with --force or without. An entry that the user has changed stays so.

  $ sed -i 's/dimension="0"/dimension="7"/' res/meta.xml && cp res/meta.xml once.xml
  $ gtamap convert yard.ipl --from sa --to mta -o res/ --force
  $ cmp res/meta.xml once.xml

One without entries gets them.

  $ echo '<meta/>' > res/meta.xml
  $ gtamap convert yard.ipl --from sa --to mta -o res/ && cat res/meta.xml
  <meta>
      <info type="map" name="yard" version="1.0"/>
      <map src="yard.map" dimension="0"/>
  </meta>

One that cannot be read is not replaced.

  $ echo '<meta><script src="a.lua"/>' > res/meta.xml
  $ gtamap convert yard.ipl --from sa --to mta -o res/ --force
  res/meta.xml:2: error: the file ends before its elements do; it has been cut short [bad-xml]
  gtamap: 1 error
  [1]
  $ cat res/meta.xml
  <meta><script src="a.lua"/>
