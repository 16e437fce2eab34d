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
