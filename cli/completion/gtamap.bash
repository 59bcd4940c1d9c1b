# bash completion for gtamap

# The words that may follow the option $2 of the verb $1. Fails if the option takes a path, or nothing.
_gtamap_values() {
    local games='iii vc sa lcs iv'

    case $1:$2 in
    convert:--to) echo "$games json csv svg text binary" ;;
    info:--to) echo 'text json' ;;
    *:--from | *:--to) echo "$games" ;;
    *:--csv-style) echo 'comma semicolon' ;;
    *:--set) echo 'object inst cull mirror light car_mask' ;;
    *:--move | *:--section | *:--allow | *:--limit) ;;
    *) return 1 ;;
    esac
}

_gtamap_options() {
    local reading='--from --with --base --limit --report --help'

    case $1 in
    convert)
        echo "$reading --strict --allow --to --output --target --ids --move --section --no-source --euler"
        echo '--csv-style --dry-run --force'
        ;;
    check) echo "$reading --strict --allow" ;;
    info) echo "$reading --to" ;;
    flags) echo '--from --to --set --help' ;;
    esac
}

_gtamap() {
    local typed=$2 previous=$3 verb=${COMP_WORDS[1]} words

    if [[ $COMP_CWORD -eq 1 ]]; then
        words='convert check info flags --help --version'
    elif words=$(_gtamap_values "$verb" "$previous"); then
        compopt +o default 2> /dev/null
    elif [[ $previous == --ids ]]; then
        words='keep auto'
    elif [[ $typed == -* ]]; then
        words=$(_gtamap_options "$verb")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

# With no match, bash completes paths.
complete -o default -F _gtamap gtamap
