#compdef gtamap

local -a verbs specs

# Written by schemas/generator from here
verbs=(convert port check info flags)
[[ ' convert port check info flags ' == *" $words[2] "* ]] && specs+=("--from[the game of the input, where the files do not tell]:GAME:(iii vc sa lcs iv)")
[[ ' convert port info flags ' == *" $words[2] "* ]] && specs+=("*--to[the game to port to, or the format to write; once for each]:GAME|FORMAT:(iii vc sa lcs iv text binary json csv svg)")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--output[a file, or a folder if it ends in / or takes several files; also -o]:OUT:{compadd -- ; _files}")
[[ ' convert port check info ' == *" $words[2] "* ]] && specs+=("*--with[context of the same game, never written: definitions, parents of streams, assets]:INPUT:{compadd -- ; _files}")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("*--target[the install that the result will join, never written]:INPUT:{compadd -- ; _files}")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--ids[keep, auto, the first id, or an ids.csv]:HOW:{compadd -- keep auto; _files}")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--rename[give new names to models and textures that clash, and to LODs that need one]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("*--reuse[use the target's model of the same name in place of the map's]:PATTERN:()")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--assets[convert the models, textures and collision too]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--no-assets[leave them out]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--loose[write them as loose files, not as an archive]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--move[shift everything that has a world position]:X,Y,Z:()")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--section[only this section, such as inst or ipl.cars]:NAME:(objs tobj anim tanm hier weap hand cars peds txdp amat agrps tree lodm vnod link path mlo 2dfx inst zone mzon cull occl pick grge enex jump tcyc auzo cars mult 2dfx mlo+ mlop lodm slow blok vnod link path objects)")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--no-source[export values only, without the original lines]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--euler[export rotations as angles in degrees]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--csv-style[comma, or semicolon with decimal commas]:STYLE:(comma semicolon)")
[[ ' convert port check info ' == *" $words[2] "* ]] && specs+=("--base[the file that one table came from]:FILE:{compadd -- ; _files}")
[[ ' convert port check info ' == *" $words[2] "* ]] && specs+=("*--limit[raise one of the engine's limits, or the world's width; N may be unlimited]:NAME=N:()")
[[ ' convert port check info ' == *" $words[2] "* ]] && specs+=("*--limits[take raised limits from a limits.ini, or from an adjuster's settings]:FILE:{compadd -- ; _files}")
[[ ' convert port check info ' == *" $words[2] "* ]] && specs+=("--report[every diagnostic as JSON, also when the run fails; - is standard output]:FILE:{compadd -- ; _files}")
[[ ' convert port check ' == *" $words[2] "* ]] && specs+=("--strict[fail on any warning or loss]")
[[ ' convert port check ' == *" $words[2] "* ]] && specs+=("*--allow[except on those with this code]:CODE:(usage game-ambiguous game-assumed input-replaced strict read-failed write-failed out-of-memory not-map-data too-large bad-binary bad-path file-missing no-section row-unparsed row-skipped extra-fields misread-file misread-keyword misread-value missing-end early-end line-too-long bad-json bad-csv unknown-format unknown-field missing-field bad-value bad-link number-damaged value-suspicious field-reset wrong-base table-ignored streams-missing count-mismatch not-binary row-dropped value-dropped value-changed flag-dropped distance-capped box-enlarged lod-dropped stock-missing physics-conflict value-guessed id-assigned bounds-guessed distance-raised tilt-guessed limit soft-limit name-clash duplicate-id id-reserved duplicate-name lod-unpaired not-updated outside-world name-too-long unchecked file-replaces file-renamed file-skipped file-doubled bad-name write-unfinished option-unused undefined-model unknown-model name-mismatch load-order level-line bad-lod lod-far lod-shared bad-rotation rotation-length tilt-ignored name-past-img solid-too-far short-row effects-apart bad-physics physics-unused path-ends-file asset-missing)")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--dry-run[write nothing but the report]")
[[ ' convert port ' == *" $words[2] "* ]] && specs+=("--force[allow the output to replace an input]")
[[ ' flags ' == *" $words[2] "* ]] && specs+=("--set[whose flags: object, inst, cull, mirror, light or car_mask]:NAME:(object inst cull mirror light car_mask)")
[[ ' convert port check info flags ' == *" $words[2] "* ]] && specs+=("--help[show examples and options; also -h]")
# Written by hand from here

if (( CURRENT == 2 )); then
    compadd -- $verbs --help --version
    return
fi
shift words
(( CURRENT-- ))
_arguments $specs '-o[the output file or folder]:OUT:_files' '*:input:_files'
