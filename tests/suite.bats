# The suite's own checks must be able to fail.
load helpers

# passes BODY: whether a test with that body does.
passes() {
	printf 'load "%s/helpers"\n@%s "inner" {\n%s\n}\n' "$BATS_TEST_DIRNAME" test "$1" >inner.bats
	BUILD=$BUILD bats inner.bats 3>&-
}

# The lines with a && between commands. Bash ignores a failure of any command of such a list but the last.
and_lists() {
	sed -E "s/'[^']*'//g"'; s/"([^"\\]|\\.)*"//g; s/\[\[.*\]\]//g; s/\(\(.*\)\)//g; s/(^| )#.*//' "$1" | grep -n '[&]&' || true
}

# The lines with a flag or an escape that only GNU's tools have, unless they end in "# Linux only".
gnu_forms() {
	local flags='( -[a-zA-Z]+)*'
	local forms=(
		'(truncate|nproc|script -[a-z]+|nc( -U)? -N|stat -c|seq -f|(date|touch) -d|xargs -[dr]|wc -L|readlink -f)([ )]|$)'
		'timeout [0-9.]+ (cat|socat|sh|bash|boggle)' "grep$flags -[a-zA-Z]*P" "sed$flags -i" 'cp -[a-zA-Z]*u' 'head -[nc] (-|[0-9]+[KMG])'
		'paste -s ?-?d [^ ]+( \||\)|$)' '(cp|sort|head|tail|cut|mktemp|nm) --[a-z]' '-printf ' '[io]flag=' '/bin/(false|true)' 'gensub\('
		"(sed|grep)$flags '[^']*\\\\[<>bswLU]" "(sed|grep)( -[a-z]+)* '[^']*\\\\[+?|]" "sed$flags '([^']*[^\\\\'])?\\\\[ntx]"
	)
	grep -HnE -f <(printf '(^|[^-[:alnum:]])%s\n' "${forms[@]}") "$@" | grep -v '# Linux only$' || true
}

@test "a test fails if its daemon has died, though all of its checks passed" {
	passes 'start'
	# shellcheck disable=SC2016 # it is the inner test's variable
	run -1 passes 'start; kill -KILL "$pid"'
	like "$output" '*a daemon ended with status 137*'
}

@test "two commands that both print nothing are not the same" {
	run -1 same "$(false)" "$(false)"
	run -1 silent false
	run -1 silent echo x
}

@test "no test hides a failure before a &&" {
	local file
	for file in "$BATS_TEST_DIRNAME"/*.bats; do silent and_lists "$file"; done
	echo 'false && true' >bad.bats
	same "$(and_lists bad.bats)" '1:false && true'
}

@test "no script needs GNU's tools" {
	local file files=() example
	for file in "$SOURCE"/{quickstart,README.md,docs/{*.md,pictures/draw},client/completion.bash} \
		"$SOURCE"/tests/{*.bats,*.bash,*.awk,run,layout,release,fuzz/run,bench/{run,soak,*.bash},compatibility/{compare,replay}}; do
		[[ $file == */suite.bats ]] || files+=("$file")
	done
	silent gnu_forms "${files[@]}"
	for example in 'stat -c %s a' 'x=$''(nproc)' 'sed -i 1d a' 'grep -oP a' "grep 'a\\+'" "sed -E 's/a\\b//'" "sed 's/a/\\n/'" 'a | paste -sd ,'; do
		like "$(gnu_forms - <<<"$example")" '*:1:*'
	done
}
