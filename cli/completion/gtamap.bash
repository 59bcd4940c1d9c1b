# bash completion for gtamap

# Written by schemas/generator from here
_gtamap_verbs='convert port check info flags diff'

_gtamap_options() {
    case $1 in
    convert) echo --from --to --output --with --target --ids --rename --no-rename --reuse --assets --no-assets --loose --keep-colours --without --replace --area --only --drop --rotate --move --merge --split --changed-only --section --no-source --euler --csv-style --as-loaded --base --limit --limits --report --strict --allow --dry-run --force --help ;;
    port) echo --from --to --output --with --target --ids --rename --no-rename --reuse --assets --no-assets --loose --keep-colours --without --replace --area --only --drop --rotate --move --merge --split --changed-only --no-source --euler --csv-style --as-loaded --base --limit --limits --report --strict --allow --dry-run --force --help ;;
    check) echo --from --with --no-assets --as-loaded --base --limit --limits --report --strict --allow --help ;;
    info) echo --from --to --with --no-assets --as-loaded --base --limit --limits --report --allow --help ;;
    flags) echo --from --to --set --help ;;
    diff) echo --from --to --output --with --tolerance --section --euler --as-loaded --report --strict --allow --force --help ;;
    esac
}

# The words that may follow an option. Fails if a path may too.
_gtamap_values() {
    case $1 in
    --from) echo 'iii vc sa lcs iv' ;;
    --to) echo 'iii vc sa lcs iv text binary wpl mod json csv xlsx mta pawn svg glb' ;;
    --ids) echo 'keep auto' && false ;;
    --reuse) echo '' ;;
    --without) echo 'objs tobj anim tanm hier weap hand cars peds txdp amat agrps tree lodm vnod link path mlo 2dfx inst zone mzon cull occl pick grge enex jump tcyc auzo cars mult 2dfx mlo+ mlop lodm slow blok vnod link path objects paths water radar zone-names' ;;
    --replace) echo '' ;;
    --area) echo '' ;;
    --only) echo '' ;;
    --drop) echo '' ;;
    --rotate) echo '' ;;
    --move) echo 'auto' ;;
    --split) echo 'auto' ;;
    --tolerance) echo '' ;;
    --section) echo 'objs tobj anim tanm hier weap hand cars peds txdp amat agrps tree lodm vnod link path mlo 2dfx inst zone mzon cull occl pick grge enex jump tcyc auzo cars mult 2dfx mlo+ mlop lodm slow blok vnod link path objects' ;;
    --csv-style) echo 'comma semicolon' ;;
    --limit) echo '' ;;
    --allow) echo 'usage game-ambiguous game-assumed input-replaced foreign-file strict read-failed write-failed out-of-memory not-map-data too-large bad-binary bad-path file-missing no-section row-unparsed row-skipped extra-fields misread-file misread-keyword misread-value missing-end early-end line-too-long bad-json bad-csv unknown-format unknown-field missing-field bad-value bad-link number-damaged value-suspicious field-reset wrong-base table-ignored streams-missing count-mismatch not-binary row-dropped value-dropped value-changed flag-dropped distance-capped box-enlarged lod-dropped stock-missing physics-conflict model-dropped paths-unloaded asset-changed texture-missing value-guessed id-assigned bounds-guessed distance-raised tilt-guessed limit soft-limit name-clash duplicate-id id-reserved duplicate-name lod-unpaired not-updated outside-world name-too-long unchecked file-replaces file-renamed value-unused collision-lost collision-shared behaviour-lost unloadable renamed bad-asset file-skipped file-doubled bad-name write-unfinished option-unused undefined-model unknown-model name-mismatch load-order level-line bad-lod lod-far lod-shared bad-rotation rotation-length tilt-ignored name-past-img solid-too-far short-row effects-apart bad-physics physics-unused path-ends-file asset-missing breaks-game removes-rows mod-conflict file-unlisted unknown-word wrong-kind install-read known-findings no-match nothing-left cannot-split file-split output-is-folder unchanged id-follows-name name-ignored row-unselected file-emptied cut-replaces bad-xml bad-workbook cell-retyped cell-ignored bad-pawn server-model server-limit server-setup lods-omitted own-model bad-zip file-unreadable context-unreadable cut-short bounds-miss sheet-ignored not-converted bad-world-file world-differs no-room overlap paths-dropped paths-changed water-dropped radar-dropped mod-superseded radar-drawn zone-text-guessed zone-fitted nodes-widened not-exported model-boxed lods-hidden bad-glb unknown-key mesh-changed scale-dropped nothing-deleted lod-left-behind scene-edits' ;;
    --set) echo 'object inst cull mirror light car_mask' ;;
    *) false ;;
    esac
}
# Written by hand from here

_gtamap() {
    local typed=$2 previous=$3 verb=${COMP_WORDS[1]} words

    if [[ $COMP_CWORD -eq 1 ]]; then
        words="$_gtamap_verbs --help --version"
    elif words=$(_gtamap_values "$previous"); then
        compopt +o default 2> /dev/null
    elif [[ $typed == -* ]]; then
        words=$(_gtamap_options "$verb")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

# With no match, bash completes paths.
complete -o default -F _gtamap gtamap
