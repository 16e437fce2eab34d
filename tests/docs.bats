# The manual is held to the programs. In the Markdown pages, a "session" block is a conversation
# with the daemon, and a "console" block is shell commands after "$ ", with their output; a "bash"
# block is the file "bot" for those.
# shellcheck disable=SC2154 # the helpers set variables
load helpers

start_as_in_docs() {
	needs_file /usr/share/dict/{scowl,french} /usr/share/wordnet
	launch boggled --listen "$folder/socket"
}

# blocks KIND PAGE
blocks() {
	awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; if (inside && fence ~ /session/) print "RESET\nOK"; next } inside' "$2"
}

# items PAGE SECTION MACRO: the heads of a list in a manual page.
items() {
	awk -v section="$2" -v macro="$3" '/^\.Sh/ { inside = $2 == section } inside && $1 == ".It" && $2 == macro { print $3 }' "$SOURCE/docs/$1.in"
}

# The flags that a --help lists, as mdoc writes them: without their first dash.
flags_of() {
	"$1" --help | awk '/^  -/ { print substr($1, 2) }'
}

@test "the sessions in the docs go as printed" {
	start_as_in_docs
	local page
	for page in "$SOURCE/README.md" "$SOURCE"/docs/*.md; do
		blocks session "$page" >transcript
		[[ -s transcript ]] || continue
		same "$(grep -vE '^(OK|ERR|\*)' transcript | over_unix)" "$(grep -E '^(OK|ERR|\*)' transcript)"
		cat transcript >>all
	done
	(($(wc -l <all) > 50))
}

@test "the shell examples in the docs print what they show" {
	start_as_in_docs
	local page
	for page in "$SOURCE/README.md" "$SOURCE"/docs/*.md; do
		blocks bash "$page" >bot
		blocks console "$page" >transcript
		[[ -s transcript ]] || continue
		same "$(sed -n 's/^\$ //p' transcript | bash 2>&1 3>&-)" "$(grep -v '^\$ ' transcript)"
		cat transcript >>all
	done
	(($(wc -l <all) > 30))
}

@test "the worked score of each preset is right" {
	start
	local preset points rows=0
	while read -r preset points; do
		like "$(ask "WORD rules=$preset lookup=no board=strangers/ strangers")" "* points=$points *"
		rows=$((rows + 1))
	done < <(sed -n '/^| Preset/,/^$/p' "$SOURCE/docs/games.md" | awk -F '|' 'NR > 2 && NF { gsub(/`/, ""); print $2, $5 + 0 }')
	same "$rows" "$(ask 'HELP RULES' | sed -n 's/^\* Presets: //p' | sed 's/ or / /' | wc -w)"
}

@test "bogglec --help is one screen, and has each command under a heading" {
	bogglec --help >help
	(($(wc -l <help) < 24))
	run -1 grep -E '.{81}' help
	sed -n '/^Solving/,/^Flags/p' help >columns
	same "$({ cut -c 1-40 columns && cut -c 41- columns; } | awk '/^  [a-z]/ { print $1 }')" "$(bogglec --complete)"
}

@test "each command's --help fits 80 columns, and has an example that works" {
	start
	local command
	for command in $(items bogglec.1 COMMANDS Cm); do
		like "$(bogglec "$command" --help)" "usage: bogglec $command*For example:*"
		run -1 grep -E '.{81}' <(bogglec "$command" --help)
		run bash -o pipefail -c "$(bogglec "$command" --help | tail -n 1)"
		# The small list has too few words for the examples of roll and puzzle.
		[[ $status == 0 || $command$status == word1 || ($command == @(roll|puzzle) && $output == *'no board met'*) ]]
	done
}

@test "the manual has exactly the verbs, commands, flags and keys of the programs" {
	start
	local verbs key keys=()
	verbs=$(ask HELP | awk '/^\*/ { print $2 }')
	# shellcheck disable=SC2016 # the backquotes are Markdown's
	same "$(sed -n 's/^| `\([A-Z][A-Z]*\)[ `].*/\1/p' "$SOURCE/docs/protocol.md")" "$verbs"
	same "$(items boggled.8 DESCRIPTION Fl)" "$(flags_of boggled)"
	same "$(items bogglec.1 COMMANDS Cm | sort)" "$(bogglec --complete | sort)"
	same "$(items bogglec.1 DESCRIPTION Fl | sort)" "$(bogglec --help | grep -oE ' --?[a-z]+' | cut -c 3- | sort)"
	for key in $(flags_of boggled); do
		echo "${key#-} =" >config
		[[ $(boggled --config config 2>&1) == *'only a flag'* ]] || keys+=("${key#-}")
	done
	same "$(items boggled.conf.5 DESCRIPTION Ic | xargs)" "${keys[*]}"
	same "$(sed -n 's/^#\([a-z-]*\) = .*/\1/p' "$SOURCE/systemd/boggled.conf" | sort -u)" "$(printf '%s\n' "${keys[@]}" | sort)"
	same "$(sed -n '/^| Key/,/^$/p' "$SOURCE/docs/games.md" | cut -d '|' -f 2 | grep -oE '[a-z]+' | tail -n +2 | xargs)" \
		"$(ask RULES | grep -o '[a-z]*=' | tail -n +2 | tr -d = | xargs)"
}

@test "protocol.md has each field of the schema in its verb's row, and names each option" {
	local kind verb key page=$SOURCE/docs/protocol.md
	"$BUILD/tests/property/property" schema >keys
	while read -r kind verb key; do
		if [[ $kind == field ]]; then
			like "$(grep "^| \`${verb}[ \`]" "$page" | cut -d '|' -f 3-)" "*[ \`[]$key=*"
		else
			grep -q "[ \`[]$key=" "$page"
		fi
	done <keys
	(($(wc -l <keys) > 100))
}

@test "the manual pages are clean" {
	needs mandoc
	# Whether the pages that they refer to are installed here is not their fault.
	mandoc -Tlint "$BUILD"/docs/{bogglec.1,boggled.8,boggled.conf.5} >remarks 2>&1 || (($? == 1))
	silent sed '/referenced manual not found/d; /mandoc.db/d' remarks
}
