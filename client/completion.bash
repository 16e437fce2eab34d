# Completion for bogglec.

_bogglec_choices() {
	local command=$1 current=$2 previous=$3
	local program=${COMP_WORDS[0]/#\~/$HOME}

	case $previous in
	-r) echo boggle big superbig algospot boj9202 leetcode wordsearch wordhunt party ruzzle blitz wordament squaredle strands ;;
	-c | -d | -f | -j | -n | --timeout | --title | --instructions | --solve | --from | --days | --seconds | --against | --journal) ;; # bash then offers files
	*)
		case $current/$command in
		-*) echo -c -d -r -f -j -n --json --svg --pdf --title --instructions --key --solve --from --days --daily --seconds --against --prometheus --journal --encoding --timeout --help --version ;;
		*/tally) ;; # its players are files
		*/wordsearch) [[ -z $current ]] || "$program" --complete wordsearch 2>/dev/null ;; # else its list, a file
		*/judge) echo algospot boj9202 boj11521 ;;
		*) "$program" --complete ${command:+"$command"} 2>/dev/null ;;
		esac
		;;
	esac
}

_bogglec() {
	local command='' current=${COMP_WORDS[COMP_CWORD]} i

	for ((i = 1; i < COMP_CWORD && ${#command} == 0; i++)); do
		case ${COMP_WORDS[i]} in
		-[cdrfjn] | --timeout | --title | --instructions | --solve | --from | --days | --seconds | --against | --journal | : | =) i=$((i + 1)) ;;
		-*) ;;
		*) command=${COMP_WORDS[i]} ;;
		esac
	done
	mapfile -t COMPREPLY < <(compgen -W "$(_bogglec_choices "$command" "$current" "${COMP_WORDS[COMP_CWORD - 1]}")" -- "$current")
	[[ ${COMPREPLY[0]:-} != *= ]] || compopt -o nospace 2>/dev/null || true
}

complete -o default -F _bogglec bogglec
