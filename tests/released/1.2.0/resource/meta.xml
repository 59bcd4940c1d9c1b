<meta>
    <info type="map" name="quay" version="1.0"/>
    <min_mta_version client="1.6.0-9.22485"/>
    <script src="gtamap/loader.lua" type="client"/>
    <file src="gtamap/models.definition"/>
    <file src="gtamap/placements.map"/>
    <file src="gtamap/models.img"/>
</meta>
