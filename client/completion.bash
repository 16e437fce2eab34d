# Completion for bogglec.

_bogglec_choices() {
	local command=$1 current=$2 previous=$3
	local keys='rules= dict= time= min= max= moves= reuse= wrap= q= lookup= points= values= shared='

	case $previous in
	-r) echo boggle big superbig algospot boj9202 leetcode wordsearch wordhunt party ruzzle blitz ;;
	-c | -d | -f | -j | -n | --timeout) ;; # bash then offers files
	*)
		case $current/$command in
		-*) echo -c -d -r -f -j -n --json --timeout --help --version ;;
		*/) echo solve score word lookup roll best cells tally judge dicts stats ping reload send ;;
		*/judge) echo algospot boj9202 boj11521 ;;
		*/solve) echo "sort= limit= paths= $keys" ;;
		*/roll) echo "dice= size= shape= seed= count= score= longest= with= cover= avoid= tries= $keys" ;;
		*/best) echo "size= shape= from= goal= seed= target= tries= $keys" ;;
		*/score | */word | */cells) echo "$keys" ;;
		esac
		;;
	esac
}

_bogglec() {
	local command='' current=${COMP_WORDS[COMP_CWORD]} i

	for ((i = 1; i < COMP_CWORD && ${#command} == 0; i++)); do
		case ${COMP_WORDS[i]} in
		-[cdrfjn] | --timeout | : | =) i=$((i + 1)) ;;
		-*) ;;
		*) command=${COMP_WORDS[i]} ;;
		esac
	done
	mapfile -t COMPREPLY < <(compgen -W "$(_bogglec_choices "$command" "$current" "${COMP_WORDS[COMP_CWORD - 1]}")" -- "$current")
	[[ ${COMPREPLY[0]:-} != *= ]] || compopt -o nospace 2>/dev/null || true
}

complete -o default -F _bogglec bogglec
