#compdef gtamap

local games='iii vc sa lcs iv'
local -a verbs common reading judging

verbs=(
    'convert:port, export or import a map'
    'check:report what would trouble the game'
    'info:show what a map holds'
    'flags:explain or translate flags'
    '--help:show examples and options'
    '--version:show the version'
)
common=(
    "--from[the game of the input]:game:($games)"
    '--help[show examples and options]'
)
reading=(
    '*--with[context of the source game]:input:_files'
    '*--limit[raise one of the limits of the engine]:NAME=N: '
    '--base[the file that one CSV table came from]:file:_files'
    '--report[write every diagnostic as JSON]:file:_files'
    '*:input:_files'
)
judging=(
    '--strict[fail on any warning or loss]'
    '*--allow[allow a code in a strict run]:code: '
)

if (( CURRENT == 2 )); then
    _describe verb verbs
    return
fi
shift words
(( CURRENT-- ))

case $words[1] in
convert)
    _arguments $common $reading $judging \
        "*--to[the game or format to write]:game or format:($games json csv svg text binary)" \
        '(-o --output)'{-o,--output}'[the output file or folder]:output:_files' \
        '--target[the install that the result will join]:input:_files' \
        '--ids[how to number the models]:ids:{_alternative "ways\:way\:(keep auto)" "files\:table\:_files"}' \
        '--move[shift every world position]:X,Y,Z: ' \
        '--section[only this section]:section: ' \
        '--no-source[values only, without the original lines]' \
        '--euler[rotations as angles in degrees]' \
        '--csv-style[the separator of cells]:style:(comma semicolon)' \
        '--dry-run[write nothing but the report]' \
        '--force[allow replacing an input]'
    ;;
check) _arguments $common $reading $judging ;;
info) _arguments $common $reading '--to[the format]:format:(text json)' ;;
flags)
    _arguments $common "--to[the game to translate to]:game:($games)" \
        '--set[whose flags]:set:(object inst cull mirror light car_mask)' '*:number or name: '
    ;;
esac
