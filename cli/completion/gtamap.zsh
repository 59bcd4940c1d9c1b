#compdef gtamap

local -a verbs specs

# Written by schemas/generator from here
verbs=(convert port check info flags diff)
[[ ' convert port check info flags diff ' == *" $words[2] "* ]] && specs+=("--from[the game of the input, where the files do not tell]:GAME:(iii vc sa lcs iv)")
[[ ' convert port info flags diff ' == *" $words[2] "* ]] && specs+=("*--to[the game to port to, or the format to write; once for each]:GAME|FORMAT:(iii vc sa lcs iv text binary wpl mod json csv xlsx mta pawn svg glb)")
[[ ' convert port diff ' == *" $words[2] "* ]] && specs+=("--output[where the result goes: a file, or a folder if it ends in / or takes several files; also -o]:OUT:{compadd -- ; _files}")
[[ ' convert port check info diff ' == *" $words[2] "* ]] && specs+=("*--with[context of the same game, never written: definitions, parents of streams, assets]:INPUT:{compadd -- ; _files}")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("*--target[the game that the result will join, with its mods; never written]:INPUT:{compadd -- ; _files}")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--ids[how models get their ids: keep, auto, the first id, or an ids.csv]:HOW:{compadd -- keep auto; _files}")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--rename[give new names to models and TXDs that clash, and to LODs that need one; --target implies it]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--no-rename[keep the names that clash with the target's]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("*--reuse[use the target's model of the same name in place of the map's]:PATTERN:()")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--assets[convert the models, textures and collision too]")
[[ ' convert port check info ' == *" $words[2] "* ]] && specs+=("--no-assets[port only the text, without models, textures and collision; in a check, do not open those]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--loose[write models, textures and collision as loose files, not as an archive; without a map, open an archive]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--keep-colours[copy vertex colours as they are, without relighting them for San Andreas]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("*--without[leave out a section such as occl or ipl.zone, or paths, water, radar or zone-names]:PART:(objs tobj anim tanm hier weap hand cars peds txdp amat agrps tree lodm vnod link path mlo 2dfx inst zone mzon cull occl pick grge enex jump tcyc auzo cars mult 2dfx mlo+ mlop lodm slow blok vnod link path objects paths water radar zone-names)")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("*--replace[place another model in place of one, by name or id]:OLD=NEW:()")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--area[keep what lies in this box, with its LODs and definitions]:X1,Y1,X2,Y2:()")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("*--only[keep the placements of these models, with their LODs and definitions; or these entries of an archive]:PATTERN:()")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("*--drop[remove the placements of these models, with their LODs]:PATTERN:()")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--rotate[turn the map counter-clockwise about a point]:DEGREES[,X,Y]:()")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--move[shift everything that has a world position; auto finds open sea, as a port across games does]:X,Y,Z|auto:(auto)")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--merge[make one IDE and one text IPL, streams included]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--split[leave no text IPL with more placements than N, or than the game allows]:N|auto:(auto)")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--changed-only[write only the files that differ from those that were read]")
[[ ' diff ' == *" $words[2] "* ]] && specs+=("--tolerance[differences below this are no change; 0.001 unless it is given]:D:()")
[[ ' convert diff ' == *" $words[2] "* ]] && specs+=("--section[write or compare only this section, such as inst or ipl.cars]:NAME:(objs tobj anim tanm hier weap hand cars peds txdp amat agrps tree lodm vnod link path mlo 2dfx inst zone mzon cull occl pick grge enex jump tcyc auzo cars mult 2dfx mlo+ mlop lodm slow blok vnod link path objects)")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--no-source[export values only, without the original lines]")
[[ ' convert port diff ' == *" $words[2] "* ]] && specs+=("--euler[export rotations as angles in degrees]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--csv-style[how CSV is written: comma, or semicolon with decimal commas]:STYLE:(comma semicolon)")
[[ ' convert port check info diff ' == *" $words[2] "* ]] && specs+=("--as-loaded[read a folder as the game with Mod Loader does; check, info, port and SVG always do]")
[[ ' convert port check info ' == *" $words[2] "* ]] && specs+=("--base[the map that an edited table or glb was exported from, which gives back all that it lacks]:FILE:{compadd -- ; _files}")
[[ ' convert port check info ' == *" $words[2] "* ]] && specs+=("*--limit[raise one of the engine's limits, or the world's width; N may be unlimited]:NAME=N:()")
[[ ' convert port check info ' == *" $words[2] "* ]] && specs+=("*--limits[take raised limits from a limits.ini, or from an adjuster's settings]:FILE:{compadd -- ; _files}")
[[ ' convert port check info diff ' == *" $words[2] "* ]] && specs+=("--report[write every diagnostic to FILE as JSON, also when the run fails; - is standard output]:FILE:{compadd -- ; _files}")
[[ ' convert port check diff ' == *" $words[2] "* ]] && specs+=("--strict[fail on any warning or loss]")
[[ ' convert port check info diff ' == *" $words[2] "* ]] && specs+=("*--allow[hide the warnings and losses with this code, and let them pass --strict]:CODE:(usage game-ambiguous game-assumed input-replaced foreign-file strict read-failed write-failed out-of-memory not-map-data too-large bad-binary bad-path file-missing no-section row-unparsed row-skipped extra-fields misread-file misread-keyword misread-value missing-end early-end line-too-long bad-json bad-csv unknown-format unknown-field missing-field bad-value bad-link number-damaged value-suspicious field-reset wrong-base table-ignored streams-missing count-mismatch not-binary row-dropped value-dropped value-changed flag-dropped distance-capped box-enlarged lod-dropped stock-missing physics-conflict model-dropped paths-unloaded asset-changed texture-missing value-guessed id-assigned bounds-guessed distance-raised tilt-guessed limit soft-limit name-clash duplicate-id id-reserved duplicate-name lod-unpaired not-updated outside-world name-too-long unchecked file-replaces file-renamed value-unused collision-lost collision-shared behaviour-lost unloadable renamed bad-asset file-skipped file-doubled bad-name write-unfinished option-unused undefined-model unknown-model name-mismatch load-order level-line bad-lod lod-far lod-shared bad-rotation rotation-length tilt-ignored name-past-img solid-too-far short-row effects-apart bad-physics physics-unused path-ends-file asset-missing breaks-game removes-rows mod-conflict file-unlisted unknown-word wrong-kind install-read known-findings no-match nothing-left cannot-split file-split output-is-folder unchanged id-follows-name name-ignored row-unselected file-emptied cut-replaces bad-xml bad-workbook cell-retyped cell-ignored bad-pawn server-model server-limit server-setup lods-omitted own-model bad-zip file-unreadable context-unreadable cut-short bounds-miss sheet-ignored not-converted bad-world-file world-differs no-room overlap paths-dropped paths-changed water-dropped radar-dropped mod-superseded radar-drawn zone-text-guessed zone-fitted nodes-widened not-exported model-boxed lods-hidden bad-glb unknown-key mesh-changed scale-dropped nothing-deleted lod-left-behind scene-edits)")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--dry-run[write nothing but the report]")
[[ ' convert port diff ' == *" $words[2] "* ]] && specs+=("--force[let the output replace an input, or files in a game or mod that gtamap did not write]")
[[ ' flags ' == *" $words[2] "* ]] && specs+=("--set[the kind of row that the flags belong to: object (the default), inst, cull, mirror, light or car_mask]:NAME:(object inst cull mirror light car_mask)")
[[ ' convert port check info flags diff ' == *" $words[2] "* ]] && specs+=("--help[show examples and options; also -h]")
# Written by hand from here

if (( CURRENT == 2 )); then
    compadd -- $verbs --help --version
    return
fi
shift words
(( CURRENT-- ))
_arguments $specs '-o[the output file or folder]:OUT:_files' '*:input:_files'
